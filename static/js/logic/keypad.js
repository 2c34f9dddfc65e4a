// The buttons for a slot's values. Where there are too many, numbers are typed a digit at a time.

import { button, find, make, makeSvg, set } from "../shell/dom.js";

/** @import {Glyph, Layout} from "./types.js" */

const MOST_KEYS = 12;

export class Keypad {
  pencil = false;
  /** @type {number[]} */ #values = [];
  /** The number being typed. @type {{text: string} | null} */ #typing = null;
  #last = 0;

  /**
   * @param {HTMLElement} root
   * @param {Layout} layout
   * @param {(value: number | null, typing?: object) => void} put null erases; digits of one number share `typing`
   */
  constructor(root, layout, put) {
    this.row = find(root, ".moves", HTMLElement);
    this.layout = layout;
    this.put = put;
    this.row.addEventListener("click", (event) => {
      const key = event.target instanceof Element && event.target.closest("[data-key]")?.getAttribute("data-key");
      if (key) this.actionFor(key)?.();
    });
    button(this.row, "pencil").hidden = layout.cross !== null;
    button(this.row, "pencil").addEventListener("click", () => this.#togglePencil());
  }

  /** @param {number} slot */
  offer(slot) {
    const values = this.layout.choices[this.layout.slots[slot].choice];
    this.#typing = null;
    if (values === this.#values) return;
    this.#values = values;
    const typed = [..."1234567890"].map((digit) => ({ name: digit, text: digit, fill: "", path: "", key: "" }));
    const next = { name: "The next number", text: "+1", fill: "", path: "", key: "+" };
    const glyphs = values.length > MOST_KEYS ? [...typed, next] : values.map((value) => this.layout.glyphs[value]);
    find(this.row, ".brushes", HTMLElement).replaceChildren(...glyphs.map(key));
  }

  /** @param {string} key in lower case */
  actionFor(key) {
    if (key === "delete" || key === "backspace") return () => this.#enter(null);
    if (key === "m") return () => this.#togglePencil();
    if (this.#values.length > MOST_KEYS) return /^\d$/.test(key) ? () => this.#type(key) : key === "+" ? () => this.#enter(this.#last + 1) : undefined;
    const value = this.#values.find((value) => keyOf(this.layout.glyphs[value]) === key);
    return value === undefined ? undefined : () => this.#enter(value);
  }

  /** @param {number | null} value */
  #enter(value) {
    this.#typing = null;
    if (value !== null && !this.#values.includes(value)) return;
    this.#last = value ?? this.#last;
    this.put(value);
  }

  /** Go on counting from here. @param {number | undefined} value */
  remember(value) {
    this.#last = value ?? this.#last;
  }

  /** @param {string} digit */
  #type(digit) {
    const old = this.#typing;
    const goesOn = old && this.#values.includes(Number(old.text + digit));
    if (!goesOn && digit === "0") return;
    this.#typing = Object.assign(goesOn ? old : {}, { text: (goesOn ? old.text : "") + digit });
    this.put((this.#last = Number(this.#typing.text)), this.#typing);
  }

  #togglePencil() {
    this.pencil = !this.pencil && this.layout.cross === null;
    set(button(this.row, "pencil"), { "aria-pressed": String(this.pencil) });
  }
}

/** @param {Glyph} glyph */
const keyOf = (glyph) => glyph.key || glyph.text.toLowerCase();

/** @param {Glyph} glyph */
function key(glyph) {
  const label = glyph.name[0].toUpperCase() + glyph.name.slice(1);
  const control = make("button", { type: "button", class: `square ${glyph.fill ? "brush" : "digit"}`, "data-key": keyOf(glyph), "aria-label": label });
  const face = control.appendChild(make("span", { "aria-hidden": "true" }));
  face.textContent = glyph.text;
  face.style.background = glyph.fill;
  if (glyph.path) face.appendChild(makeSvg("svg", { viewBox: "-1 -1 2 2" })).append(makeSvg("path", { d: glyph.path }));
  return control;
}
