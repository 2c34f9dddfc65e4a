// The row of colors, the eraser, and the switch for Kempe chains.

import { button, find, make, set } from "../shell/dom.js";
import { BLANK } from "./types.js";

/** @import {Paint} from "./types.js" */

export class Brushes {
  color = 0;
  chaining = false;
  /** @type {Paint[]} */ #paints = [];

  /** @param {HTMLElement} root @param {() => void} changed */
  constructor(root, changed) {
    this.row = find(root, ".moves", HTMLElement);
    this.changed = changed;
    this.row.addEventListener("click", (event) => {
      const brush = event.target instanceof Element && event.target.closest("[data-color]");
      if (brush) this.choose(Number(brush.getAttribute("data-color")));
    });
    button(this.row, "chain").addEventListener("click", () => this.toggleChaining());
  }

  /** @param {Paint[]} paints */
  offer(paints) {
    this.#paints = paints;
    find(this.row, ".brushes", HTMLElement).replaceChildren(...paints.map(brush));
    if (this.color >= paints.length) this.color = 0;
    this.#show();
  }

  /** @param {number} color */
  choose(color) {
    this.color = color;
    this.chaining &&= color !== BLANK;
    this.#show();
    this.changed();
  }

  toggleChaining() {
    this.chaining = !this.chaining;
    this.choose(Math.max(this.color, 0));
  }

  /** The color that a key stands for: its letter, or its number. @param {string} key */
  colorOf(key) {
    if (key === "delete" || key === "backspace") return BLANK;
    const color = this.#paints.findIndex(({ letter }, index) => key === letter.toLowerCase() || key === String(index + 1));
    return color < 0 ? undefined : color;
  }

  #show() {
    for (const control of this.row.querySelectorAll("[data-color]")) {
      set(control, { "aria-pressed": String(control.getAttribute("data-color") === String(this.color)) });
    }
    set(button(this.row, "chain"), { "aria-pressed": String(this.chaining) });
  }
}

/** @param {Paint} paint @param {number} color */
function brush({ name, letter, fill }, color) {
  const label = name[0].toUpperCase() + name.slice(1);
  const control = make("button", { type: "button", class: "square brush", "data-color": color, "aria-label": label, title: label });
  const dot = control.appendChild(make("span", { "aria-hidden": "true" }));
  dot.textContent = letter;
  dot.style.background = fill;
  return control;
}
