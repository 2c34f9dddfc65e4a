// The tools that replace a whole board: size, shuffle, examples, and paste or open.

import { button, find } from "../shell/dom.js";
import { Refusal, explain, post } from "../shell/server.js";
import { resized } from "./edits.js";

/** @import {History} from "../shell/history.js" */
/** @import {Cells, Place} from "./types.js" */

/** @param {History<Cells>} history */
export function connectSize(history) {
  const drawer = find(document, "#size", HTMLElement);
  const fields = [find(drawer, "#rows", HTMLInputElement), find(drawer, "#columns", HTMLInputElement)];
  const problem = find(drawer, ".problem", HTMLElement);
  // A run of changes starts from the same cells, so shrinking and growing again loses none.
  let run = { from: history.now, last: history.now };

  function showSize() {
    fields[0].valueAsNumber = history.now.length;
    fields[1].valueAsNumber = history.now[0].length;
    problem.textContent = "";
  }

  function resize() {
    const wrong = fields.find((field) => !field.validity.valid);
    problem.textContent = wrong ? `A board can have 1 to ${wrong.max} ${wrong.id}.` : "";
    if (wrong) return;
    if (run.last !== history.now) run = { from: history.now, last: history.now };
    history.push(resized(run.from, fields[0].valueAsNumber, fields[1].valueAsNumber), run);
    run.last = history.now;
  }

  drawer.addEventListener("opening", () => {
    run = { from: history.now, last: history.now };
    showSize();
  });
  drawer.addEventListener("input", resize);
  for (const stepper of drawer.querySelectorAll("button")) {
    stepper.addEventListener("click", () => {
      showSize();
      const field = find(drawer, `#${stepper.dataset.steps}`, HTMLInputElement);
      field.valueAsNumber += Number(stepper.value);
      resize();
      field.valueAsNumber -= field.validity.valid ? 0 : Number(stepper.value);
    });
  }
}

/**
 * @param {History<Cells>} history
 * @param {string} route
 */
export function connectShuffle(history, route) {
  const problem = find(document, "#shuffle .problem", HTMLElement);
  find(document, "#shuffle", HTMLElement).addEventListener("opening", () => (problem.textContent = ""));
  for (const choice of find(document, "#shuffle", HTMLElement).querySelectorAll("button")) {
    choice.addEventListener("click", async () => {
      const before = history.now;
      try {
        const { cells } = await post(route, { rows: before.length, columns: before[0].length, kind: choice.value });
        problem.textContent = "";
        if (history.now === before) history.push(cells);
      } catch (error) {
        problem.textContent = explain(error);
      }
    });
  }
}

/** @param {History<Cells>} history */
export function connectExamples(history) {
  for (const example of find(document, "#examples", HTMLElement).querySelectorAll("button")) {
    example.addEventListener("click", () => history.push(example.value.split("-")));
  }
}

/**
 * @param {string} route
 * @param {{bytes: number, tooLarge: string}} limits
 * @param {(read: {cells: Cells, start: Place | null, step: number | null}) => void} show
 */
export function connectOpen(route, limits, show) {
  const dialog = find(document, "#open", HTMLDialogElement);
  const text = find(dialog, "textarea", HTMLTextAreaElement);
  const chooser = find(dialog, '[type="file"]', HTMLInputElement);
  const problem = find(dialog, ".problem", HTMLElement);
  let asked = 0;

  /** @param {Blob} file @param {string} [name] */
  async function open(file, name) {
    const mine = ++asked;
    problem.textContent = "";
    try {
      if (file.size > limits.bytes) throw new Refusal(limits.tooLarge);
      const read = await post(route, file);
      if (mine !== asked) return;
      dialog.close();
      show(read);
    } catch (error) {
      if (mine === asked) problem.textContent = (name ? `${name}: ` : "") + explain(error);
    }
  }

  dialog.addEventListener("opening", () => text.select());
  dialog.addEventListener("close", () => asked++); // a reply that comes after this is not wanted
  find(dialog, "#open-form", HTMLElement).addEventListener("submit", (event) => {
    event.preventDefault();
    open(new Blob([text.value]));
  });
  button(dialog, "choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await open(file, file.name);
    chooser.value = ""; // so that the same file, once mended, can be chosen again
  });
}
