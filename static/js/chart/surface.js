// A picture whose regions can be pointed at: what a map and a logic puzzle have in common.

import { outline } from "./outline.js";
import { Zoom } from "./zoom.js";

export class Surface {
  /** @type {SVGElement[]} */ regions = [];
  /** The middle of each region, in the picture's units. @type {number[][]} */ homes = [];
  /** @type {Map<string, number[]>} */ marks = new Map();

  /**
   * The stage gets the events "drawn", for each new picture, and "painted".
   * @param {HTMLElement} stage
   */
  constructor(stage) {
    this.stage = stage;
    this.zoom = new Zoom(stage);
    this.viewport = this.zoom.viewport;
  }

  get picture() {
    return this.viewport.querySelector("svg");
  }

  findRegions() {
    this.regions = [];
    for (const element of this.viewport.querySelectorAll(".region")) {
      if (element instanceof SVGElement) this.regions[Number(element.dataset.region)] = element;
    }
  }

  /** @param {string} kind a class, such as pointer, alarm or cursor @param {number[]} regions */
  mark(kind, regions) {
    this.marks.set(kind, regions);
    if (this.picture) outline(this.picture, kind, regions.map((region) => this.regions[region]));
  }

  /** When zoomed in, scroll to it. @param {number | undefined} region */
  reveal(region) {
    const frame = this.viewport.getBoundingClientRect();
    const at = region === undefined ? null : this.placeOf(region);
    if (!at || (at.x > frame.left && at.x < frame.right && at.y > frame.top && at.y < frame.bottom)) return;
    this.viewport.scrollBy(at.x - frame.x - frame.width / 2, at.y - frame.y - frame.height / 2);
  }

  /** On the screen. @param {number} region @param {DOMMatrix} [matrix] */
  placeOf(region, matrix = this.picture?.getScreenCTM() ?? undefined) {
    return new DOMPoint(...this.homes[region]).matrixTransform(matrix);
  }
}
