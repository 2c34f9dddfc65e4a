// The Share and Download dialogs.

import { button, find } from "./dom.js";
import { saveAs, svgToPng } from "./files.js";
import { explain, post } from "./server.js";

/**
 * @typedef {object} Subject what the page is showing
 * @property {() => Promise<string>} link its path, once the server has caught up with the edits
 * @property {() => number} pause stop the player, and give its step
 * @property {() => string} name for a file, without the ending
 * @property {() => string} text
 *
 * @typedef {{url: string, picture: string, qr: string, note: string, local: boolean}} Shared
 */

const WAITING = "Waiting for the server…";

/** @param {Subject} subject */
export function connectSharing(subject) {
  const route = find(document, "#share [data-route]", HTMLElement).dataset.route ?? "";
  /** @param {number | null} step @returns {Promise<Shared>} */
  const ask = async (step) => post(route, { link: await subject.link(), step });
  connectShare(find(document, "#share", HTMLDialogElement), subject, ask);
  connectDownload(find(document, "#download", HTMLDialogElement), subject, ask);
}

/**
 * Wire a dialog's "at step N" box.
 * @param {HTMLDialogElement} dialog
 * @param {Subject} subject
 */
function stepChoice(dialog, subject) {
  const box = find(dialog, '[type="checkbox"]', HTMLInputElement);
  let step = 0;
  dialog.addEventListener("opening", () => {
    const before = step;
    step = subject.pause();
    box.checked &&= step === before;
    find(dialog, ".at-step", HTMLElement).textContent = String(step);
  });
  return () => (box.checked ? step : null);
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {Subject} subject
 * @param {(step: number | null) => Promise<Shared>} ask
 */
function connectShare(dialog, subject, ask) {
  const step = stepChoice(dialog, subject);
  const field = find(dialog, '[type="text"]', HTMLInputElement);
  const said = find(dialog, ".said", HTMLElement);
  const qr = find(dialog, ".qr", HTMLElement);
  let asked = 0;

  async function fill() {
    const mine = ++asked;
    field.value = "";
    qr.replaceChildren();
    said.textContent = WAITING;
    try {
      const shared = await ask(step());
      if (mine !== asked) return;
      field.value = shared.url;
      if (document.activeElement === field) field.setSelectionRange(0, shared.url.length, "backward");
      qr.innerHTML = shared.qr;
      qr.hidden = !shared.qr;
      said.textContent = shared.note;
      find(dialog, ".local", HTMLElement).hidden = !shared.local;
    } catch (error) {
      if (mine !== asked) return;
      said.textContent = explain(error);
      setTimeout(() => mine === asked && dialog.open && fill(), 3000);
    }
  }

  dialog.addEventListener("opening", fill);
  dialog.addEventListener("change", fill);
  field.addEventListener("click", () => field.select());
  button(dialog, "copy").addEventListener("click", async () => {
    if (!field.value) return;
    field.select();
    // navigator.clipboard is missing on plain http, which is what a school network has.
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    said.textContent = copied || document.execCommand("copy") ? "Copied." : "The link is selected. Copy it from there.";
  });
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {Subject} subject
 * @param {(step: number | null) => Promise<Shared>} ask
 */
function connectDownload(dialog, subject, ask) {
  const step = stepChoice(dialog, subject);
  const said = find(dialog, ".said", HTMLElement);
  const svg = async () => {
    const response = await fetch((await ask(step())).picture);
    if (!response.ok) throw new Error(response.statusText);
    return response.blob();
  };
  /** @type {Record<string, () => Promise<Blob>>} */
  const makers = {
    svg,
    png: async () => svgToPng(await svg()),
    txt: async () => new Blob([subject.text()], { type: "text/plain" }),
  };
  let asked = 0;
  dialog.addEventListener("opening", () => (said.textContent = ""));
  dialog.addEventListener("close", () => asked++);
  for (const [format, maker] of Object.entries(makers)) {
    find(dialog, `[data-format="${format}"]`, HTMLElement).addEventListener("click", async () => {
      const mine = ++asked;
      said.textContent = WAITING;
      try {
        const file = await maker();
        if (mine !== asked) return;
        saveAs(file, `${subject.name()}.${format}`);
        dialog.close();
      } catch (error) {
        said.textContent = explain(error);
      }
    });
  }
}
