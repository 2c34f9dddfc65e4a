// Choosing a region with a pointer or with the keyboard, and the caption that names it.

import { find, plainKey, set } from "../shell/dom.js";

/** @import {Surface} from "./surface.js" */
/** @typedef {Surface & {describe: (region: number) => string, isBlank: (region: number) => boolean}} Canvas */

const NEXT = "j"; // no value has this letter
const REACH = 22; // pixels; a click beside a small region still counts
/** @type {Record<string, number[]>} */
const WAYS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

export class Picking {
  #cursor = 0;
  /** @type {number | undefined} */ #named;

  /**
   * @param {Canvas} canvas
   * @param {(region: number) => void} press
   * @param {(key: string, region: number) => (() => void) | undefined} actionFor
   * @param {(region: number) => void} [moved] told of each move of the cursor
   */
  constructor(canvas, press, actionFor, moved) {
    this.moved = moved;
    this.canvas = canvas;
    const { viewport, stage } = canvas;
    viewport.addEventListener("click", (event) => {
      const region = this.#under(event);
      if (region === undefined) return;
      this.goTo(region);
      press(region);
    });
    viewport.addEventListener("pointermove", (event) => this.#name(regionOf(event.target)));
    viewport.addEventListener("focusin", (event) => {
      this.place(regionOf(event.target) ?? this.#cursor);
      this.#showCursor();
    });
    viewport.addEventListener("focusout", () => canvas.mark("cursor", []));
    viewport.addEventListener("keydown", (event) => {
      const key = plainKey(event);
      const region = regionOf(event.target);
      if (region === undefined) return;
      const moving = key in WAYS ? () => this.goTo(this.#toward(WAYS[key])) : key === NEXT && (() => this.goTo(this.#nextBlank()));
      const action = moving || (key === " " || key === "enter" ? () => press(region) : actionFor(key, region));
      if (action) event.preventDefault();
      action?.();
    });
    stage.addEventListener("drawn", () => this.#prepare());
    stage.addEventListener("painted", () => this.#name(this.#named));
    this.#prepare();
  }

  /** @param {number} region */
  goTo(region) {
    this.place(region).focus({ preventScroll: true });
    this.#showCursor();
  }

  /** Move the cursor, but not the focus. @param {number} region */
  place(region) {
    set(this.canvas.regions[this.#cursor], { tabindex: -1 });
    this.#cursor = region;
    this.moved?.(region);
    return set(this.canvas.regions[region], { tabindex: 0 });
  }

  #prepare() {
    const { regions } = this.canvas;
    if (!(this.#cursor in regions)) this.#cursor = 0;
    regions.forEach((element, region) => {
      set(element, { role: "button", tabindex: region === this.#cursor ? 0 : -1, "aria-label": this.canvas.describe(region) });
    });
    this.#name(undefined);
  }

  #showCursor() {
    const byKeyboard = this.canvas.regions[this.#cursor].matches(":focus-visible");
    this.canvas.mark("cursor", byKeyboard ? [this.#cursor] : []);
    if (byKeyboard) this.canvas.reveal(this.#cursor);
    this.#name(this.#cursor);
  }

  /** @param {number | undefined} region */
  #name(region) {
    this.#named = region;
    find(this.canvas.stage, ".caption", HTMLElement).textContent = region === undefined ? "" : this.canvas.describe(region);
  }

  /** @param {MouseEvent} event */
  #under(event) {
    const matrix = this.canvas.picture?.getScreenCTM() ?? undefined;
    const distance = (/** @type {number} */ region) => {
      const { x, y } = this.canvas.placeOf(region, matrix);
      return Math.hypot(x - event.clientX, y - event.clientY);
    };
    return regionOf(event.target) ?? this.#least(distance, REACH);
  }

  /** The nearest region that way. What lies off to the side counts as farther. @param {number[]} way */
  #toward([dx, dy]) {
    const { homes } = this.canvas;
    const [x, y] = homes[this.#cursor];
    const cost = (/** @type {number} */ region) => {
      const ahead = (homes[region][0] - x) * dx + (homes[region][1] - y) * dy;
      const aside = Math.abs((homes[region][0] - x) * dy - (homes[region][1] - y) * dx);
      return ahead > 0 ? ahead + (aside * aside) / ahead + aside : Infinity;
    };
    return this.#least(cost, Infinity) ?? this.#cursor;
  }

  /** With none blank, simply the next. So every region can be reached, wherever it lies. */
  #nextBlank() {
    const { regions } = this.canvas;
    const later = regions.map((_, ahead) => (this.#cursor + ahead + 1) % regions.length);
    return later.find((region) => this.canvas.isBlank(region)) ?? later[0];
  }

  /** @param {(region: number) => number} cost @param {number} limit */
  #least(cost, limit) {
    const costs = this.canvas.regions.map((_, region) => cost(region));
    const least = Math.min(...costs);
    return least < limit ? costs.indexOf(least) : undefined;
  }
}

/** @param {EventTarget | null} target */
function regionOf(target) {
  const element = target instanceof Element && target.closest(".region");
  return element ? Number(element.getAttribute("data-region")) : undefined;
}
