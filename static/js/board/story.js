// A proof being shown: the verdict, and the picture and words of the player's step.

import { find } from "../shell/dom.js";
import { Player } from "../shell/player.js";
import { Curtain } from "./curtain.js";
import { Steps } from "./steps.js";

/** @import {Stage} from "./stage.js" */
/** @import {View} from "./types.js" */

export class Story {
  /** @type {View | null} */ #view = null;
  /** @type {Steps | null} */ #steps = null;

  /**
   * @param {HTMLElement} root
   * @param {Stage} stage
   */
  constructor(root, stage) {
    this.root = root;
    this.stage = stage;
    this.curtain = new Curtain(stage);
    this.player = new Player(root, {
      draw: (step) => this.curtain.show(step),
      say: (step, aloud) => this.#say(step, aloud),
    });
    this.verdict = find(root, ".verdict", HTMLElement);
    this.stepName = find(root, ".step-name", HTMLElement);
    this.stepText = find(root, ".step-text", HTMLElement);
    this.conclusion = find(root, ".conclusion", HTMLElement);
    this.narration = find(root, ".narration", HTMLElement);
  }

  /**
   * @param {View} view
   * @param {number | null} step where to wait; null plays
   */
  tell(view, step) {
    this.#view = view;
    this.#showVerdict(view.colorable ? "yes" : "no", view.verdict);
    this.verdict.dataset.colorable = String(view.colorable);
    this.conclusion.textContent = view.conclusion;
    this.#steps = new Steps(view.script, this.stage.rows, this.stage.columns, this.stage.shapes);
    this.root.classList.toggle("stepless", !this.#steps.count);
    this.curtain.load(this.#steps, view.start);
    this.player.load(this.#steps.count, step);
  }

  /** The board has changed, so nothing said about it holds. */
  forget() {
    this.#view = null;
    delete this.verdict.dataset.colorable;
    this.player.hold();
    this.curtain.unload();
  }

  /** No answer is coming for now. */
  stall() {
    if (this.verdict.classList.contains("unknown")) return;
    this.#showVerdict("unknown", { headline: "No answer yet.", detail: "Check that Trichrome is still running." });
    this.player.load(0, 0);
  }

  /** @param {string} kind @param {View["verdict"]} words */
  #showVerdict(kind, { headline, detail }) {
    this.verdict.className = `verdict ${kind}`;
    find(this.verdict, "strong", HTMLElement).textContent = headline;
    find(this.verdict, "span", HTMLElement).textContent = detail;
  }

  /** @param {number} step @param {boolean} aloud */
  #say(step, aloud) {
    const view = this.#view;
    const ended = view !== null && step === this.player.count;
    const name = !step ? "" : ended && !view.colorable ? `Step ${step}: a clash!` : `Step ${step}.`;
    const text = step ? (this.#steps?.sentence(step) ?? "") : view && !ended ? view.opening : "";
    this.stepName.textContent = name;
    this.stepText.textContent = text;
    this.conclusion.hidden = !ended;
    if (aloud) this.narration.textContent = `${name} ${text} ${ended ? view.conclusion : ""}`;
  }
}
