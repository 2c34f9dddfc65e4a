// A proof's steps, indexed for drawing. Points, cells and triangles are numbers, as in app/board/propagation.py.

/** @import {Place, Script, Shapes} from "./types.js" */

const NEVER = 2 ** 30;

export class Steps {
  /**
   * @param {Script} script
   * @param {number} rows
   * @param {number} columns
   * @param {Shapes} shapes
   */
  constructor(script, rows, columns, shapes) {
    this.script = script;
    this.count = script.triangles.length;
    const stride = (this.stride = columns + 1);
    this.offsets = shapes.corners.map((corners) => corners.map((corner) => (corner >> 1) * stride + (corner & 1)));
    /** For each cell, the step that passes its second triangle. The first comes just before. */
    this.finished = new Int32Array((rows + 1) * stride).fill(NEVER);
    /** For each point, the step that paints it. */
    this.painted = this.finished.slice();
    for (let step = this.count; step > 0; step--) {
      if (step % 2 === 0) this.finished[this.cellOf(step)] = step;
      for (const point of this.pointsOf(script.triangles[step - 1])) this.painted[point] = step;
    }
  }

  /** @param {number} step from 1 */
  cellOf(step) {
    return this.script.triangles[step - 1] >> 2;
  }

  /** @param {number} triangle */
  pointsOf(triangle) {
    return this.offsets[triangle & 3].map((offset) => (triangle >> 2) + offset);
  }

  /** @param {number} point or cell @returns {Place} */
  placeOf(point) {
    return [Math.floor(point / this.stride), point % this.stride];
  }

  /** Painted, but not yet in the middle of four finished cells. @param {number} point @param {number} step */
  isOnEdge(point, step) {
    const around = [point, point - 1, point - this.stride, point - this.stride - 1];
    return this.painted[point] <= step && !around.every((cell) => this.finished[cell] <= step);
  }

  /** @param {number} step from 1 */
  sentence(step) {
    const [r, c] = this.placeOf(this.cellOf(step));
    const words = this.script.sentences[this.script.says[step - 1]];
    return words.replace("{row}", String(r + 1)).replace("{column}", String(c + 1));
  }
}
