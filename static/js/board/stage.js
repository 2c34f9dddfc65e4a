// The stage holds a board's layers and gives them a size: fitted to the room, or zoomed and scrolling.

import { button, clamp, find, makeSvg, onShortcut, plainKey, set } from "../shell/dom.js";

/** @import {Cells, Place, Shapes} from "./types.js" */

// Pixels for a cell's side.
const LARGEST = 150;
const LARGEST_ZOOM = 72;
const COMFORTABLE = 34; // below this, zooming is offered
const TINY = 19; // below this, letters cannot be read and are left out

const ZOOM_STEP = 1.6;
const STALE_AFTER = 120; // milliseconds

export class Stage {
  cell = 0; // pixels
  #fitted = 0;
  #zoomed = 0; // 0 fits
  #staleTimer = 0;

  /**
   * @param {HTMLElement} root
   * @param {Shapes} shapes
   * @param {Cells} cells as the server has drawn them
   */
  constructor(root, shapes, cells) {
    this.root = root;
    this.shapes = shapes;
    this.cells = cells;
    this.viewport = find(root, ".viewport", HTMLElement);
    this.sheet = find(root, ".sheet", HTMLElement);
    this.canvas = find(root, ".canvas", HTMLElement);
    this.layers = find(root, ".layers", HTMLElement);
    button(root, "plus").addEventListener("click", () => this.zoom(1));
    button(root, "minus").addEventListener("click", () => this.zoom(-1));
    button(root, "fit").addEventListener("click", () => this.zoom(0));
    root.classList.add("live");
    root.style.setProperty("--margin", String(shapes.margin / shapes.unit));
    this.#fit();
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(root);
  }

  get rows() {
    return this.cells.length;
  }

  get columns() {
    return this.cells[0].length;
  }

  get isTiny() {
    return this.cell < TINY;
  }

  /** Path data that goes to a point. @param {number} r @param {number} c */
  at(r, c) {
    return `M${c * this.shapes.unit} ${r * this.shapes.unit}`;
  }

  /** Where an event is, in cells and fractions of one. @param {MouseEvent} event @returns {Place} */
  locate(event) {
    const { top, left } = this.canvas.getBoundingClientRect();
    const margin = this.shapes.margin / this.shapes.unit;
    return [(event.clientY - top) / this.cell - margin, (event.clientX - left) / this.cell - margin];
  }

  /** Show an edit at once, ahead of the server's drawing. @param {Cells} cells */
  sketch(cells) {
    const before = this.#hasSizeOf(cells) ? this.cells : [];
    this.cells = cells;
    if (!before.length) this.#sketchGrid();
    const paths = find(this.layers, ".diagonals", SVGElement).children;
    cells.forEach((row, r) => {
      if (row === before[r]) return;
      set(paths[r], { d: [...row].map((letter, c) => this.at(r, c) + this.shapes.diagonals[letter]).join("") });
    });
    // A prompt reply replaces the old paint before it is worth a frame to hide it.
    this.#staleTimer ||= setTimeout(() => this.root.classList.add("stale"), STALE_AFTER);
  }

  /**
   * Take the server's drawing of the cells that were last sketched.
   * @param {Record<string, string>} layers SVG by name
   * @param {string} description
   */
  draw(layers, description) {
    for (const [name, svg] of Object.entries(layers)) {
      // The sketch has the same lines, and they are costly to repaint.
      if (name !== "lines") find(this.layers, `.${name}`, SVGElement).outerHTML = svg;
    }
    set(this.layers, { "aria-label": description });
    clearTimeout(this.#staleTimer);
    this.#staleTimer = 0;
    this.root.classList.remove("stale");
  }

  /** The empty grid, at a new size. */
  #sketchGrid() {
    const { rows, columns } = this;
    const { unit, margin, across, down, rim } = this.shapes;
    const lines = find(this.layers, ".lines", SVGElement);
    /** @param {number} count @param {(index: number) => string} piece */
    const each = (count, piece) => Array.from({ length: count }, (_, index) => piece(index));
    const outlines = {
      sides: [
        ...each(rows + 1, (r) => this.at(r, 0) + across.repeat(columns)),
        ...each(columns + 1, (c) => this.at(0, c) + down.repeat(rows)),
      ],
      rims: each(rows + 1, (r) => each(columns + 1, (c) => this.at(r, c) + rim).join("")),
      diagonals: each(rows, () => ""),
    };
    for (const [name, paths] of Object.entries(outlines)) {
      find(lines, `.${name}`, SVGElement).replaceChildren(...paths.map((d) => makeSvg("path", { d })));
    }
    set(lines, { viewBox: `${-margin} ${-margin} ${columns * unit + 2 * margin} ${rows * unit + 2 * margin}` });
    this.root.classList.add("stale");
    this.#zoomed = 0;
    this.#fit();
  }

  /** For the one stage that a page is about. */
  takeKeys() {
    onShortcut((event) => {
      const direction = { "+": 1, "=": 1, "-": -1, 0: 0 }[plainKey(event)];
      return direction === undefined ? undefined : () => this.zoom(direction);
    });
  }

  /** Zoom in on the top left, if that is needed to read the points' letters. */
  makeLegible() {
    if (!this.isTiny) return;
    this.#zoomed = COMFORTABLE;
    this.#fit();
  }

  /** In (1), out (-1) or to fit (0), keeping the middle of the view in place. @param {number} direction */
  zoom(direction) {
    const { viewport, canvas } = this;
    const across = (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth;
    const down = (viewport.scrollTop + viewport.clientHeight / 2) / viewport.scrollHeight;
    const wanted = Math.min(Math.round(Math.max(this.cell, direction * 8) * ZOOM_STEP ** direction), LARGEST_ZOOM);
    const wasFitted = !this.#zoomed;
    this.#zoomed = direction && wanted > this.#fitted * 1.1 ? wanted : 0;
    this.#fit();
    viewport.scrollLeft = across * viewport.scrollWidth - viewport.clientWidth / 2;
    viewport.scrollTop = down * viewport.scrollHeight - viewport.clientHeight / 2;
    const trouble = wasFitted && canvas.querySelector(".frame")?.getBoundingClientRect();
    if (!trouble) return;
    const view = viewport.getBoundingClientRect();
    viewport.scrollLeft += (trouble.left + trouble.right - view.left - view.right) / 2;
    viewport.scrollTop += (trouble.top + trouble.bottom - view.top - view.bottom) / 2;
  }

  /** @param {Cells} cells */
  #hasSizeOf(cells) {
    return cells.length === this.rows && cells[0].length === this.columns;
  }

  #fit() {
    const { root, viewport } = this;
    const margins = (2 * this.shapes.margin) / this.shapes.unit;
    root.style.setProperty("--rows", String(this.rows));
    root.style.setProperty("--columns", String(this.columns));
    const ruler = parseFloat(getComputedStyle(root).getPropertyValue("--ruler"));
    const fitting = () =>
      Math.min(
        (viewport.offsetWidth - ruler - 1) / (this.columns + margins),
        (viewport.offsetHeight - ruler - 1) / (this.rows + margins),
      );
    const zoom = find(root, ".zoom", HTMLElement);
    // The zoom buttons take room of their own, so the choice is made without them.
    const focused = zoom.contains(document.activeElement) ? document.activeElement : null;
    zoom.hidden = true;
    root.classList.toggle("beside", root.offsetWidth / this.columns > root.offsetHeight / this.rows);
    zoom.hidden = fitting() >= COMFORTABLE;
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    const exact = clamp(fitting(), 1, LARGEST);
    this.#fitted = exact > 12 ? Math.floor(exact) : exact; // whole pixels keep the lines even
    if (zoom.hidden || this.#zoomed <= this.#fitted) this.#zoomed = 0;
    const before = this.cell;
    this.cell = this.#zoomed || this.#fitted;
    root.style.setProperty("--cell", `${this.cell}px`);
    root.classList.toggle("zoomed", this.#zoomed > 0);
    root.classList.toggle("tiny", this.isTiny);
    root.classList.toggle("speck", this.cell < 8);
    if (before !== this.cell) root.dispatchEvent(new Event("scaled"));
  }
}
