// Playback. The server draws the finished paint once, and a curtain over it hides what a step has not
// reached. The curtain is one outline worked out from the step's number alone, so a frame is cheap at any
// size, and a step looks the same however it was reached.

import { find, makeSvg, set } from "../shell/dom.js";

/** @import {Stage} from "./stage.js" */
/** @import {Place, Script} from "./types.js" */

const NEVER = 2 ** 30;

export class Curtain {
  /** @type {Script | null} */ #script = null;
  #step = 0;
  /** For each cell, the step that passes its second triangle. */
  #cellDone = new Int32Array();
  /** For each point, the step that paints it. */
  #painted = new Int32Array();
  /** For each point, the step after which the curtain no longer touches its dot. */
  #clear = new Int32Array();

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.under = makeSvg("svg", { class: "layer curtain", "aria-hidden": "true" });
    this.over = makeSvg("svg", { class: "layer current", "aria-hidden": "true" });
    this.cover = addPath(this.under, "cover");
    this.edgeDots = this.#addDots(this.under);
    this.start = addPath(this.over, "start");
    this.outline = addPath(this.over, "outline");
    this.halo = addPath(this.over, "halo");
    this.rims = addPath(this.over, "rim");
    this.cornerDots = this.#addDots(this.over);
    find(stage.layers, ".paint", SVGElement).after(this.under);
    stage.layers.append(this.over);
    stage.root.addEventListener("scaled", () => this.show(this.#step));
  }

  /**
   * @param {Script} script
   * @param {Place | null} start of a wave
   */
  load(script, start) {
    const { stage } = this;
    const stride = stage.columns + 1;
    const points = (stage.rows + 1) * stride;
    const viewBox = find(stage.layers, ".lines", SVGElement).getAttribute("viewBox") ?? "";
    for (const layer of [this.under, this.over]) set(layer, { viewBox });
    const half = stage.shapes.unit / 2;
    set(this.start, { d: start ? `${stage.at(...start)}m${half} ${half - 12}a12 12 0 1 0 .1 0zm0 12h0` : "" });

    this.#script = script;
    this.#cellDone = new Int32Array(points).fill(NEVER);
    this.#painted = new Int32Array(points).fill(NEVER);
    script.triangles.forEach((triangle, index) => {
      if (index % 2) this.#cellDone[triangle >> 2] = index + 1; // a cell's two triangles come together
      for (const point of this.#pointsOf(triangle)) this.#painted[point] = Math.min(this.#painted[point], index + 1);
    });
    const done = (/** @type {number} */ cell) => this.#cellDone[cell] ?? NEVER;
    this.#clear = this.#painted.map((_, p) => Math.max(done(p), done(p - 1), done(p - stride), done(p - stride - 1)));
  }

  /** Cover everything, because the paint is out of date. */
  close() {
    this.#script = null;
    this.show(0);
  }

  /** @param {number} step */
  show(step) {
    const script = this.#script;
    const { stage } = this;
    this.#step = step;
    const ended = script !== null && step === script.triangles.length;
    const current = script && step && !ended ? this.#pointsOf(script.triangles[step - 1]) : [];
    const forced = current[script?.moves[step - 1] ?? NEVER];
    const edge = [];
    for (let point = 0; point < this.#painted.length && !stage.isTiny; point++) {
      if (this.#painted[point] <= step && step < this.#clear[point]) edge.push(point);
    }
    stage.root.classList.toggle("ended", ended);
    set(this.cover, { d: ended ? "" : this.#coverOutline(step) });
    set(this.outline, { d: this.#through(current) });
    set(this.halo, { d: forced === undefined ? "" : this.#at(forced) + stage.shapes.dot });
    set(this.rims, { d: current.map((point) => this.#at(point) + stage.shapes.dot).join("") });
    this.edgeDots(ended ? [] : edge);
    this.cornerDots(current);
  }

  /** The sentence for a step, from 1. @param {number} step */
  sentence(step) {
    if (!this.#script) return "";
    const [r, c] = this.#place(this.#script.triangles[step - 1] >> 2);
    const words = this.#script.sentences[this.#script.says[step - 1]];
    return words.replace("{row}", String(r + 1)).replace("{column}", String(c + 1));
  }

  /** The whole stage, with a hole for each run of finished cells and for a cell half done. @param {number} step */
  #coverOutline(step) {
    const { rows, columns, shapes } = this.stage;
    const { unit, margin } = shapes;
    let outline = `M${-margin} ${-margin}H${columns * unit + margin}V${rows * unit + margin}H${-margin}z`;
    if (!this.#script) return outline;
    let run = 0;
    this.#cellDone.forEach((done, cell) => {
      if (done <= step) return void run++; // each row ends in a point that is no cell, and so ends its run
      if (run) outline += `${this.#at(cell)}v${unit}h${-run * unit}v${-unit}z`;
      run = 0;
    });
    return outline + (step % 2 ? this.#through(this.#pointsOf(this.#script.triangles[step - 1])) : "");
  }

  /**
   * Add paths for colored dots to a layer.
   * @param {Element} layer
   * @returns {(points: number[]) => void} puts the dots on these points
   */
  #addDots(layer) {
    const { dot, letters } = this.stage.shapes;
    const paths = letters.map((_, k) => [addPath(layer, `dot color-${k}`), addPath(layer, `letter color-${k}`)]);
    return (points) =>
      paths.forEach(([dots, signs], k) => {
        const places = points.filter((point) => this.#script?.paint[point] === k).map((point) => this.#at(point));
        set(dots, { d: places.map((place) => place + dot).join("") });
        set(signs, { d: places.map((place) => place + letters[k]).join("") });
      });
  }

  /** @param {number} triangle */
  #pointsOf(triangle) {
    const stride = this.stage.columns + 1;
    return this.stage.shapes.corners[triangle & 3].map((corner) => (triangle >> 2) + (corner >> 1) * stride + (corner & 1));
  }

  /** @param {number} point @returns {Place} */
  #place(point) {
    const stride = this.stage.columns + 1;
    return [Math.floor(point / stride), point % stride];
  }

  /** @param {number} point */
  #at(point) {
    return this.stage.at(...this.#place(point));
  }

  /** @param {number[]} points */
  #through(points) {
    return points.length ? `M${points.map((point) => this.#at(point).slice(1)).join("L")}z` : "";
  }
}

/** @param {Element} layer @param {string} classes */
const addPath = (layer, classes) => layer.appendChild(makeSvg("path", { class: classes }));
