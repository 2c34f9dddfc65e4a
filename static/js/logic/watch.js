// Playing frames of reasoning on a grid. Its root gets the event "ended" at the last one.

import { find, make, makeSvg } from "../shell/dom.js";
import { Player } from "../shell/player.js";

/** @import {Grid} from "./grid.js" */
/** @import {Script} from "./types.js" */

const TRIAL_HEIGHT = 9; // in the chart, where a chain's is its length

export class Watch {
  /** @type {Script | null} */ script = null;

  /** @param {HTMLElement} root @param {Grid} grid */
  constructor(root, grid) {
    this.root = root;
    this.grid = grid;
    this.player = new Player(root, { draw: (step) => this.#draw(step), say: (step, aloud) => this.#say(step, aloud) });
    this.player.speed = () => root.querySelector("select[name=speed] :checked")?.getAttribute("value") ?? "read";
    this.chart = find(root, ".effort", SVGSVGElement);
    this.chart.addEventListener("click", (event) => {
      const bar = event.target instanceof SVGElement && event.target.dataset.step;
      if (bar) this.player.seek(Number(bar));
    });
  }

  /** @param {Script} script @param {number | null} step where to wait; with null it plays */
  tell(script, step) {
    this.script = script;
    const starts = [...script.frames.keys()].filter((index) => !index || script.frames[index - 1].set);
    const height = (/** @type {number} */ index) => (script.frames[index].length < 0 ? TRIAL_HEIGHT : script.frames[index].length) + 0.5;
    const top = Math.max(4.5, ...starts.map(height));
    const bars = starts.map((index, bar) => {
      const width = (starts[bar + 1] ?? script.frames.length) - index;
      const kind = script.frames[index].length < 0 ? "trial" : script.frames[index].length > 1 ? "hard" : "easy";
      return makeSvg("rect", { x: index + 0.08, width: width - 0.16, y: top - height(index), height: height(index), class: kind, "data-step": index + 1 });
    });
    this.chart.setAttribute("viewBox", `0 0 ${script.frames.length} ${top}`);
    this.chart.replaceChildren(...bars, makeSvg("rect", { class: "now", width: 1, height: top }));
    this.chart.parentElement?.toggleAttribute("hidden", starts.length < 4);
    this.player.load(script.frames.length, step);
  }

  forget() {
    this.script = null;
    this.player.load(0, 0);
  }

  /** @param {number} step */
  #draw(step) {
    if (!this.script) return;
    const { start, frames } = this.script;
    const values = new Map(start.values.map(([slot, value]) => [slot, value]));
    const gone = new Set(frames.slice(0, Math.max(step - 1, 0)).flatMap(({ drop = [] }) => drop.map(String)));
    const frame = frames[step - 1];
    for (const [slot, value] of frames.slice(0, step).flatMap(({ set = [] }) => set)) values.set(slot, value);
    if (frame?.set?.length) for (const pair of frame.drop ?? []) gone.add(String(pair));
    /** @type {Map<number, number[]>} */
    const candidates = new Map();
    for (const [slot, value] of start.candidates) {
      if (!values.has(slot) && !gone.has(`${slot},${value}`)) candidates.set(slot, [...(candidates.get(slot) ?? []), value]);
    }
    this.grid.show({ values, candidates, frame });
    this.grid.mark("pointer", this.grid.stage.matches(".turned") || frame?.set?.length !== 1 ? [] : [frame.set[0][0]]);
    this.chart.querySelector(".now")?.setAttribute("x", String(step - 1));
    if (step === frames.length) this.root.dispatchEvent(new Event("ended"));
  }

  /** The links of a chain so far stay on the page, so that it reads as one argument. @param {number} step @param {boolean} aloud */
  #say(step, aloud) {
    const frames = this.script?.frames ?? [];
    let first = step - 1;
    while (first > 0 && !frames[first - 1].set) first--;
    const lines = frames.slice(Math.max(first, 0), step).map((frame, index, all) => {
      const order = frame.order ?? 0;
      const line = Object.assign(make("li", { "data-badge": order && all.length < 20 && order < 20 ? String.fromCharCode(96 + order) : "" }), { textContent: frame.text });
      line.classList.toggle("now", index === all.length - 1);
      return line;
    });
    const opening = Object.assign(make("li", {}), { textContent: frames.length ? "Press Play, or step forward." : "" });
    find(this.root, ".argument", HTMLElement).replaceChildren(...(step ? lines.slice(-7) : [opening]));
    const more = frames[step - 1]?.more ?? [];
    const details = find(this.root, ".notation", HTMLElement);
    details.hidden = !more.length;
    find(details, "summary", HTMLElement).textContent = more.length > 1 ? "Each of them" : "In Berthier’s notation";
    find(details, "ol", HTMLElement).replaceChildren(...more.map((text) => Object.assign(make("li", {}), { textContent: text })));
    if (aloud) find(this.root, ".narration", HTMLElement).textContent = frames[step - 1]?.text ?? "";
  }
}
