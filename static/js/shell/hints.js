// One button steps through a hint: where to look, why, and then the move.

import { button, find } from "./dom.js";
import { showVerdict } from "./notices.js";
import { explain } from "./server.js";

const LABELS = ["Hint", "Why?", "Do it"]; // by the number of stages shown

/** @template {{stages: {text: string}[], mistake: boolean}} H */
export class Hints {
  /** @type {H | null} */ #hint = null;
  #shown = 0;
  /** @type {object | null} */ #asking = null;

  /**
   * @param {HTMLElement} root holds the button and the verdict
   * @param {object} puzzle
   * @param {() => boolean} puzzle.isSolved
   * @param {() => Promise<H>} puzzle.ask
   * @param {() => void} puzzle.given called once for each hint
   * @param {(stage: H["stages"][number] | null) => void} puzzle.point
   * @param {(hint: H) => void} puzzle.follow
   */
  constructor(root, puzzle) {
    this.root = root;
    this.puzzle = puzzle;
    this.button = button(root, "hint");
    this.button.addEventListener("click", () => this.next());
  }

  get isShowing() {
    return this.#shown > 0;
  }

  async next() {
    if (this.puzzle.isSolved() || this.#asking || this.button.hidden) return;
    if (!this.#hint) await this.#ask();
    const hint = this.#hint;
    if (!hint) return;
    if (this.#shown === hint.stages.length) return this.puzzle.follow(hint);
    const stage = hint.stages[this.#shown];
    const headline = this.#shown ? "Why?" : hint.mistake ? "First, a mistake." : "Hint";
    showVerdict(this.root, "hint", { headline, detail: stage.text });
    this.puzzle.point(stage);
    this.#setShown(this.#shown + 1);
  }

  /** A hint is about one position only. */
  clear() {
    this.#hint = this.#asking = null;
    this.puzzle.point(null);
    this.#setShown(0);
  }

  async #ask() {
    const mine = (this.#asking = {});
    const reply = await this.puzzle.ask().catch((error) => error);
    if (mine !== this.#asking) return;
    this.#asking = null;
    if (reply instanceof Error) return showVerdict(this.root, "open", { headline: "No hint.", detail: explain(reply) });
    this.#hint = reply;
    this.puzzle.given();
  }

  /** @param {number} shown */
  #setShown(shown) {
    this.#shown = shown;
    find(this.button, "span", HTMLElement).textContent = LABELS[shown];
  }
}
