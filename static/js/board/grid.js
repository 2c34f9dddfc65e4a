// The board for keyboards and screen readers: a grid of invisible, focusable cells over the drawing.

import { clamp, make, plainKey, set } from "../shell/dom.js";

/** @import {Stage} from "./stage.js" */
/** @import {Place} from "./types.js" */

// A larger board has elements only for this many rows and columns around the cursor.
const WINDOW = 30;

/** @type {Record<string, Place>} */
const MOVES = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  pageup: [-10, 0],
  pagedown: [10, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};

export class Grid {
  /** @type {Place} */ cursor = [0, 0];
  /** @type {Map<string, HTMLElement>} */ #elements = new Map();
  #size = "";
  /** The rows as they were last named. @type {string[]} */ #named = [];

  /**
   * @param {Stage} stage
   * @param {Record<string, (place: Place) => void>} keys what each key does at the cursor
   */
  constructor(stage, keys) {
    this.stage = stage;
    this.element = make("div", { class: "cells", role: "grid", "aria-label": "Board", "aria-describedby": "board-keys" });
    stage.canvas.append(this.element);
    this.element.addEventListener("focusin", (event) => this.#setCursor(placeOf(event.target) ?? this.cursor));
    this.element.addEventListener("keydown", (event) => {
      const key = plainKey(event);
      if (key in MOVES) this.focus([this.cursor[0] + MOVES[key][0], this.cursor[1] + MOVES[key][1]], true);
      else if (key in keys) keys[key](this.cursor);
      else return;
      event.preventDefault();
    });
    this.update();
  }

  /** Follow the stage's cells. */
  update() {
    const { rows, columns, cells } = this.stage;
    if (this.#size !== `${rows}x${columns}`) {
      const hadFocus = this.element.contains(document.activeElement);
      this.#size = `${rows}x${columns}`;
      this.#build(this.#within(this.cursor));
      if (hadFocus) this.focus(this.cursor);
    }
    cells.forEach((row, r) => {
      for (let c = 0; c < columns && row !== this.#named[r]; c++) {
        const label = `Row ${r + 1}, column ${c + 1}: ${row[c] === "?" ? "open" : row[c]}`;
        if (row[c] !== this.#named[r]?.[c]) this.#elements.get(`${r},${c}`)?.setAttribute("aria-label", label);
      }
    });
    this.#named = cells;
  }

  /** @param {Place} wanted @param {boolean} [scroll] */
  focus(wanted, scroll = false) {
    const place = this.#within(wanted);
    if (!this.#elements.has(String(place))) {
      this.#build(place);
      this.update();
    }
    const element = this.#elements.get(String(place));
    element?.focus({ preventScroll: true });
    if (scroll) element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Place} place @returns {Place} */
  #within([r, c]) {
    return [clamp(r, 0, this.stage.rows - 1), clamp(c, 0, this.stage.columns - 1)];
  }

  /** @param {Place} place */
  #setCursor(place) {
    this.#elements.get(String(this.cursor))?.setAttribute("tabindex", "-1");
    this.#elements.get(String(place))?.setAttribute("tabindex", "0");
    this.cursor = place;
  }

  /** @param {Place} around */
  #build(around) {
    const { rows, columns } = this.stage;
    const [shownRows, shownColumns] = [rows, columns].map((count, axis) => {
      const first = Math.max(0, Math.min(around[axis] - WINDOW / 2, count - WINDOW));
      return Array.from({ length: Math.min(count, WINDOW) }, (_, index) => first + index);
    });
    this.#elements.clear();
    this.#named = [];
    const rowElements = shownRows.map((r) => {
      const row = make("div", { role: "row", "aria-rowindex": r + 1 });
      for (const c of shownColumns) {
        const cell = make("div", { role: "gridcell", tabindex: -1, "aria-colindex": c + 1, "data-cell": `${r},${c}` });
        this.#elements.set(`${r},${c}`, row.appendChild(cell));
      }
      return row;
    });
    set(this.element, { "aria-rowcount": rows, "aria-colcount": columns }).replaceChildren(...rowElements);
    this.element.style.setProperty("--top", String(shownRows[0]));
    this.element.style.setProperty("--left", String(shownColumns[0]));
    this.#setCursor(around);
  }
}

/** @param {EventTarget | null} target @returns {Place | null} */
export function placeOf(target) {
  if (!(target instanceof HTMLElement) || !target.dataset.cell) return null;
  const [r, c] = target.dataset.cell.split(",").map(Number);
  return [r, c];
}
