// A proof being shown: the picture and words of the player's step.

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
    this.conclusion.textContent = view.conclusion;
    this.#steps = new Steps(view.script, this.stage.rows, this.stage.columns, this.stage.shapes);
    this.root.classList.toggle("stepless", !this.#steps.count);
    this.curtain.load(this.#steps, view.start);
    this.player.load(this.#steps.count, step);
  }

  /** The board has changed, so nothing said about it holds. */
  forget() {
    this.#view = null;
    this.player.hold();
    this.curtain.unload();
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
    if (ended) this.root.dispatchEvent(new Event("ended"));
    if (aloud) this.narration.textContent = `${name} ${text} ${ended ? view.conclusion : ""}`;
  }
}
