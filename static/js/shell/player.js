// The player knows how many steps there are and which is shown, and nothing of what they mean.

import { button, clamp, find, onShortcut, plainKey, set } from "./dom.js";

// At normal speed a proof takes this long, or less if it has few steps.
const WHOLE = 4500;
const SLOWEST_STEP = 220;
const READING_STEP = 3000;
const WORDS_STAY = 150; // changing faster, words only flicker, and cost frames

export class Player {
  step = 0;
  count = 0;
  playing = false;
  #frame = 0;
  #saidAt = -Infinity;
  /** While the next proof is on its way: the step asked for meanwhile. @type {{step: number | null} | null} */
  #held = null;

  /**
   * @param {HTMLElement} root holds the controls
   * @param {object} show
   * @param {(step: number) => void} show.draw
   * @param {(step: number, aloud: boolean) => void} show.say aloud, if it stays long enough to be heard
   */
  constructor(root, show) {
    this.show = show;
    this.slider = find(root, ".player input", HTMLInputElement);
    this.counter = find(root, ".player .count", HTMLElement);
    this.speed = () => root.querySelector("select[name=speed] :checked")?.getAttribute("value") ?? "1";
    this.toggle = button(root, "play");
    const first = () => this.seek(0);
    const back = () => this.seek(this.step - 1);
    const play = () => (this.playing ? this.seek(this.step) : this.play());
    const forward = () => this.seek(this.step + 1);
    const last = () => this.seek(Infinity);
    this.actions = { first, back, play, forward, last };
    for (const [name, action] of Object.entries(this.actions)) button(root, name).addEventListener("click", action);
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
  }

  /** For the one player that a page is about. */
  takeKeys() {
    const { first, back, play, forward, last } = this.actions;
    /** @type {Record<string, () => void>} */
    const keys = { home: first, arrowleft: back, ",": back, p: play, arrowright: forward, ".": forward, end: last };
    onShortcut((event) => {
      const key = plainKey(event);
      return key === " " && (event.target === document.body || event.target === this.slider) ? play : keys[key];
    });
  }

  /**
   * Take up a new proof: wait at `step` if there is one, and otherwise play from the beginning.
   * @param {number} count
   * @param {number | null} step
   */
  load(count, step) {
    step ??= this.#held?.step ?? null;
    this.#held = null;
    this.count = count;
    this.step = 0;
    this.slider.max = String(count);
    this.counter.style.minWidth = `${2 * Math.max(String(count).length, 2) + 2}ch`; // keeps the slider still
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (step !== null || still) this.seek(step ?? count);
    else this.play();
  }

  /** The proof is out of date, and another is on its way. */
  hold() {
    cancelAnimationFrame(this.#frame);
    this.count = this.step = this.slider.valueAsNumber = 0;
    this.#held = { step: null };
  }

  /** @param {number} step */
  seek(step) {
    if (this.#held) this.#held.step = step;
    this.#setPlaying(false);
    this.#goTo(clamp(step, 0, this.count));
  }

  play() {
    if (this.#held) return this.hold();
    if (!this.count) return this.seek(0);
    this.#setPlaying(true);
    this.#goTo(this.step % this.count || 1);
    // The place follows the clock, so a slow machine drops frames and still ends on time.
    let place = this.step;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      place += Math.min(now - before, 500) / this.#stepTime(); // a hidden tab waits
      before = now;
      if (place >= this.count) return this.seek(this.count);
      if (Math.floor(place) !== this.step) this.#goTo(Math.floor(place));
      this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  #stepTime() {
    const speed = this.speed();
    return speed === "read" ? READING_STEP : Math.min(SLOWEST_STEP, WHOLE / this.count) / Number(speed);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    cancelAnimationFrame(this.#frame);
    this.playing = playing;
    this.#saidAt = -Infinity;
    this.toggle.classList.toggle("playing", playing);
    find(this.toggle, "span", HTMLElement).textContent = playing ? "Pause" : "Play";
  }

  /** @param {number} step */
  #goTo(step) {
    this.step = step;
    this.show.draw(step);
    if (performance.now() - this.#saidAt < WORDS_STAY) return;
    this.#saidAt = performance.now();
    this.slider.valueAsNumber = step;
    set(this.slider, { "aria-valuetext": `${step} of ${this.count}` });
    this.counter.textContent = `${step} / ${this.count}`;
    this.show.say(step, !this.playing || this.speed() === "read");
  }
}
