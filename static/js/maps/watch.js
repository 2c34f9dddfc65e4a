// Playing a script of steps on a canvas. Its root gets the event "ended" at the last step.

import { find } from "../shell/dom.js";
import { Player } from "../shell/player.js";
import { BLANK } from "./types.js";

/** @import {Canvas} from "./canvas.js" */
/** @import {Script} from "./types.js" */

export class Watch {
  /** @type {Script | null} */ #script = null;
  /** @type {number[]} */ #colors = [];
  #applied = 0;
  /** @type {number[]} */ #ending = [];

  /** @param {HTMLElement} root @param {Canvas} canvas */
  constructor(root, canvas) {
    this.root = root;
    this.canvas = canvas;
    this.player = new Player(root, { draw: (step) => this.#draw(step), say: (step, aloud) => this.#say(step, aloud) });
  }

  /**
   * @param {Script} script
   * @param {number | null} step where to wait; with null it plays
   * @param {number[]} [ending] the regions to outline at the end
   */
  tell(script, step, ending = []) {
    this.#script = script;
    this.#ending = ending;
    this.#applied = Infinity;
    this.canvas.showOnly(script.only ?? null);
    this.player.load(script.steps.length, step);
  }

  forget() {
    this.#script = null;
    this.player.load(0, 0);
    this.canvas.showOnly(null);
  }

  /** @param {number} step */
  #draw(step) {
    if (!this.#script) return;
    const { start, steps } = this.#script;
    if (step < this.#applied) [this.#colors, this.#applied] = [[...start], 0];
    for (; this.#applied < step; this.#applied++) {
      const { regions, colors } = steps[this.#applied];
      regions.forEach((region, index) => (this.#colors[region] = colors[index] ?? BLANK));
    }
    const { regions = [], fails = false } = steps[step - 1] ?? {};
    const ended = step === steps.length;
    this.canvas.paint(this.#colors);
    this.canvas.mark("pointer", ended && this.#ending.length ? this.#ending : fails ? [] : regions);
    this.canvas.mark("alarm", fails ? regions : []);
    if (!this.player.playing) this.canvas.reveal(regions[0]);
    if (ended) this.root.dispatchEvent(new Event("ended"));
  }

  /** @param {number} step @param {boolean} aloud */
  #say(step, aloud) {
    const text = this.#script?.steps[step - 1]?.text ?? (this.#script?.steps.length ? "Press Play, or step forward." : "");
    find(this.root, ".step-name", HTMLElement).textContent = step ? `Step ${step}.` : "";
    find(this.root, ".step-text", HTMLElement).textContent = text;
    if (aloud) find(this.root, ".narration", HTMLElement).textContent = text;
  }
}
