// A drawn map: its colors, its outlines, and the switch between map and graph.

import { Surface } from "../chart/surface.js";
import { button, find, set } from "../shell/dom.js";
import { BLANK } from "./types.js";

/** @import {Chart, Paint} from "./types.js" */

export class Canvas extends Surface {
  view = "map";
  /** @type {number[]} */ colors = [];
  /** @type {Paint[]} */ paints = [];
  /** @type {Element[][]} */ #texts = [];
  /** @type {number[] | null} */ #only = null;

  /**
   * @param {HTMLElement} stage holds one of the chart's pictures
   * @param {Chart} chart
   */
  constructor(stage, chart) {
    super(stage);
    this.switch = button(stage, "graph");
    this.view = Object.keys(chart.homes).find((view) => !(view in chart.pictures)) ?? "map";
    chart.pictures[this.view] = this.viewport.innerHTML;
    this.chart = chart;
    this.paints = chart.paints;
    this.#adopt();
    this.switch.addEventListener("click", () => this.#draw(this.view === "map" ? "graph" : "map"));
  }

  /** @param {Chart} chart @param {boolean} isNewPlace */
  load(chart, isNewPlace) {
    Object.assign(this, { chart, paints: chart.paints, colors: [] });
    this.marks.clear();
    this.#only = null;
    this.#draw(this.view in chart.pictures && !isNewPlace ? this.view : "map" in chart.pictures ? "map" : "graph");
    if (isNewPlace) this.#frameMost();
  }

  /** A few far islands need not keep the rest small. */
  #frameMost() {
    this.zoom.to(1);
    if (this.regions.length < 40) return;
    const matrix = this.picture?.getScreenCTM() ?? undefined;
    const places = this.regions.map((_, region) => this.placeOf(region, matrix));
    const span = (/** @type {number[]} */ values) => [0.06, 0.94].map((share) => values.sort((a, b) => a - b)[Math.floor(share * values.length)]);
    const [[left, right], [top, bottom]] = [span(places.map(({ x }) => x)), span(places.map(({ y }) => y))];
    const [width, height] = [right - left, bottom - top];
    this.zoom.closeIn(new DOMRect(left - width / 4, top - height / 4, width * 1.5, height * 1.5), 8);
  }

  /** @param {number[]} colors */
  paint(colors) {
    const before = this.colors;
    this.colors = [...colors];
    this.regions.forEach((element, region) => {
      const color = colors[region] ?? BLANK;
      if (color === before[region]) return;
      const paint = this.paints[color];
      set(element, { fill: paint?.fill ?? "#fff" }).classList.toggle("blank", !paint);
      if (element.hasAttribute("role")) set(element, { "aria-label": this.describe(region) });
      for (const text of this.#texts[region]) {
        text.classList.toggle("blank", !paint);
        if (text.hasAttribute("data-letter")) text.textContent = paint?.letter ?? "";
      }
    });
    this.stage.dispatchEvent(new Event("painted"));
  }

  /** @param {number} region */
  describe(region) {
    const name = this.chart.graph?.names[region] ?? "";
    const given = this.chart.givens[region] === BLANK ? "" : ", given";
    return `${/^\d\S*$/.test(name) ? `Region ${name}` : name}: ${this.paints[this.colors[region]]?.name ?? "no color"}${given}`;
  }

  /** @param {number} region */
  isBlank(region) {
    return this.colors[region] === BLANK;
  }

  /** Fade all other regions. @param {number[] | null} regions */
  showOnly(regions) {
    this.#only = regions;
    const kept = new Set(regions);
    this.regions.forEach((element, region) => {
      for (const part of [element, ...this.#texts[region]]) part.classList.toggle("faded", regions !== null && !kept.has(region));
    });
  }

  /** @param {string} view */
  #draw(view) {
    const colors = this.colors;
    this.view = view;
    this.viewport.innerHTML = this.chart.pictures[view] ?? "";
    this.#adopt();
    this.paint(colors);
    for (const [kind, regions] of this.marks) this.mark(kind, regions);
    this.showOnly(this.#only);
    this.stage.dispatchEvent(new Event("drawn"));
  }

  #adopt() {
    this.colors = [];
    this.homes = this.chart.homes[this.view] ?? [];
    this.findRegions();
    this.#texts = this.regions.map(() => []);
    for (const text of this.viewport.querySelectorAll("text")) this.#texts[Number(text.dataset.letter ?? text.dataset.tag)].push(text);
    this.switch.hidden = !("map" in this.chart.homes);
    set(this.switch, { "aria-pressed": String(this.view === "graph") });
    find(this.stage, ".zoom", HTMLElement).hidden = !this.picture;
    this.zoom.refit();
  }
}
