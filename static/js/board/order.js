// The order in which the colors spread. It is a way of looking at a board, so Undo leaves it alone.

import { button, find, set } from "../shell/dom.js";

/** @import {Stage} from "./stage.js" */
/** @import {Cells, Place} from "./types.js" */

export class Order {
  /** @type {Place | null} */ #start = null;
  picking = false;

  /**
   * @param {Stage} stage
   * @param {Place | null} start of a wave
   * @param {() => void} changed
   */
  constructor(stage, start, changed) {
    this.stage = stage;
    this.changed = changed;
    this.select = find(document, '[name="order"]', HTMLSelectElement);
    this.pick = button(document, "pick");
    this.select.addEventListener("change", () =>
      this.choose(this.select.value === "wave" ? [(stage.rows - 1) >> 1, (stage.columns - 1) >> 1] : null),
    );
    this.pick.addEventListener("click", () => this.#setPicking(!this.picking));
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.#setPicking(false));
    this.adopt(start);
  }

  /** The start, moved onto the board if that has shrunk. @param {Cells} cells @returns {Place | null} */
  startOn(cells) {
    const start = this.#start;
    return start && [Math.min(start[0], cells.length - 1), Math.min(start[1], cells[0].length - 1)];
  }

  /** @param {Place | null} start */
  choose(start) {
    this.adopt(start);
    this.changed();
  }

  /** Take up a link's order. @param {Place | null} start */
  adopt(start) {
    this.#start = start;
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
