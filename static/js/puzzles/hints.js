// One button steps through a hint: where to look, why, and then the move.

import { button, find, makeSvg } from "../shell/dom.js";
import { showVerdict } from "../shell/notices.js";
import { explain, post } from "../shell/server.js";

/** @import {Play} from "./play.js" */
/** @import {Hint} from "./types.js" */

const LABELS = ["Hint", "Why?", "Do it"]; // by the number of stages shown

export class Hints {
  /** @type {Hint | null} */ #hint = null;
  #shown = 0;
  /** @type {object | null} */ #asking = null;

  /**
   * @param {Play} play
   * @param {string} route
   */
  constructor(play, route) {
    this.play = play;
    this.route = route;
    this.button = button(play.root, "hint");
    this.holder = play.stage.layers;
    this.holder.append(makeSvg("svg", { class: "layer hint", "aria-hidden": "true" }));
    this.button.addEventListener("click", () => this.next());
  }

  get isShowing() {
    return this.#shown > 0;
  }

  async next() {
    if (this.play.solved || this.#asking || this.button.hidden) return;
    if (!this.#hint) await this.#ask();
    const hint = this.#hint;
    if (!hint) return;
    if (this.#shown === hint.stages.length) return this.play.follow(hint);
    const { text, layer } = hint.stages[this.#shown];
    const headline = this.#shown ? "Why?" : hint.mistake ? "First, a mistake." : "Hint";
    showVerdict(this.play.root, "hint", { headline, detail: text });
    find(this.holder, ".hint", SVGElement).outerHTML = layer;
    this.holder.querySelector(".hint .pointer")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#setShown(this.#shown + 1);
  }

  /** A hint is about one position only. */
  clear() {
    this.#hint = this.#asking = null;
    find(this.holder, ".hint", SVGElement).replaceChildren();
    this.#setShown(0);
  }

  async #ask() {
    const mine = (this.#asking = {});
    const reply = await post(this.route, this.play.history.now).catch((error) => error);
    if (mine !== this.#asking) return;
    this.#asking = null;
    if (reply instanceof Error) return showVerdict(this.play.root, "open", { headline: "No hint.", detail: explain(reply) });
    this.#hint = reply;
    this.play.count("hints");
  }

  /** @param {number} shown */
  #setShown(shown) {
    this.#shown = shown;
    find(this.button, "span", HTMLElement).textContent = LABELS[shown];
  }
}
