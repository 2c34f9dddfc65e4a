// The Share dialog.

import { button, find } from "./dom.js";
import { Refusal, explain, post } from "./server.js";

/**
 * @typedef {object} Subject what the page is showing
 * @property {(variant: string) => Promise<{link: string, note?: string}>} link once the server has caught up
 * @property {() => number | null} pause stop the player and give its step, if there is one to send
 */

export const WAITING = "Waiting for the server…";

/**
 * @param {string} link
 * @param {number | null} step
 * @returns {Promise<{url: string, picture: string, embed: string, qr: string, note: string, local: boolean}>}
 */
export const describe = (link, step) =>
  post(find(document, "#share [data-route]", HTMLElement).dataset.route ?? "", { link, step });

/**
 * Wire a dialog's "at step N" box. A variant has no steps.
 * @param {HTMLDialogElement} dialog
 * @param {Subject} subject
 */
export function stepChoice(dialog, subject) {
  const box = find(dialog, '[type="checkbox"]', HTMLInputElement);
  /** @type {number | null} */
  let step = null;
  dialog.addEventListener("opening", () => {
    const before = step;
    step = subject.pause();
    box.checked &&= step === before;
    find(dialog, ".at-step", HTMLElement).textContent = String(step);
    offered();
  });
  function offered() {
    const possible = step !== null && !dialog.querySelector("select")?.value;
    box.closest("label")?.toggleAttribute("hidden", !possible);
    return possible && box.checked ? step : null;
  }
  return offered;
}

/** @param {Subject} subject */
export function connectShare(subject) {
  const dialog = find(document, "#share", HTMLDialogElement);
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
      const at = step();
      const { link, note } = await subject.link(find(dialog, "select", HTMLSelectElement).value);
      const shared = await describe(link, at);
      if (mine !== asked) return;
      field.value = shared.url;
      if (document.activeElement === field) field.setSelectionRange(0, shared.url.length, "backward");
      find(dialog, "textarea", HTMLTextAreaElement).value = shared.embed;
      qr.innerHTML = shared.qr;
      qr.hidden = !shared.qr;
      said.textContent = `${note ?? ""} ${shared.note}`.trim();
      find(dialog, ".local", HTMLElement).hidden = !shared.local;
    } catch (error) {
      if (mine !== asked) return;
      said.textContent = explain(error);
      if (!(error instanceof Refusal)) setTimeout(() => mine === asked && dialog.open && fill(), 3000);
    }
  }

  dialog.addEventListener("opening", fill);
  dialog.addEventListener("change", fill);
  connectCopy(dialog);
}

/** Wire the Copy button beside a link's field. @param {HTMLElement} root */
export function connectCopy(root) {
  const field = find(root, "input[readonly]", HTMLInputElement);
  field.addEventListener("click", () => field.select());
  button(root, "copy").addEventListener("click", async () => {
    if (!field.value) return;
    field.select();
    // navigator.clipboard is missing on plain http, which is what a school network has.
    const copied = (await navigator.clipboard?.writeText(field.value).then(() => true, () => false)) || document.execCommand("copy");
    find(root, ".said", HTMLElement).textContent = copied ? "Copied." : "The link is selected. Copy it from there.";
  });
}

/** Fill the screen-sized code. @param {Subject} subject @returns {Promise<string>} its SVG */
export async function fillBigCode(subject) {
  const dialog = find(document, "#big-code", HTMLDialogElement);
  const shared = await subject.link("").then(({ link }) => describe(link, null)).catch((error) => ({ qr: "", url: "", local: false, note: explain(error) }));
  const warning = shared.local ? "This opens only on this computer. Start Trichrome with --share." : shared.note;
  find(dialog, ".qr", HTMLElement).innerHTML = shared.qr;
  find(dialog, ".address", HTMLElement).textContent = warning || (shared.url.length < 80 ? shared.url : "Scan to join");
  return shared.qr;
}
