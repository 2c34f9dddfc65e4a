// The controls for the order in which the colors spread.

import { button, find, set } from "../shell/dom.js";

/** @import {Stage} from "./stage.js" */
/** @import {Place} from "./types.js" */

export class Order {
  picking = false;

  /**
   * @param {Stage} stage
   * @param {(start: Place | null) => void} choose
   */
  constructor(stage, choose) {
    this.stage = stage;
    this.select = find(document, '[name="order"]', HTMLSelectElement);
    this.pick = button(document, "pick");
    this.select.addEventListener("change", () =>
      choose(this.select.value === "wave" ? [(stage.rows - 1) >> 1, (stage.columns - 1) >> 1] : null),
    );
    this.pick.addEventListener("click", () => this.#setPicking(!this.picking));
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.#setPicking(false));
  }

  /** @param {Place | null} start */
  show(start) {
    this.select.value = start ? "wave" : "rows";
    this.pick.hidden = !start;
    this.#setPicking(false);
  }

  /** @param {boolean} picking */
  #setPicking(picking) {
    const { root } = this.stage;
    this.picking = picking;
    set(this.pick, { "aria-pressed": String(picking) });
    root.classList.toggle("picking", picking);
    find(root, ".prompt", HTMLElement).textContent = picking ? "Choose the square where the wave starts." : "";
    if (!picking) return;
    root.scrollIntoView({ block: "nearest" });
    find(root, '.cells [tabindex="0"]', HTMLElement).focus({ preventScroll: true });
  }
}
