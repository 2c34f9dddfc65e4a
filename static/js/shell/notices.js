// The box that says how things stand, and the alert that says the server is away.

import { find } from "./dom.js";

/** The kind of verdict for each state of a student's work. @type {Record<string, string>} */
export const STATES = { blank: "open", unfinished: "open", wrong: "no", solved: "yes" };

/**
 * @param {HTMLElement} root
 * @param {string} kind a class: yes, no, open, hint or unknown
 * @param {{headline: string, detail: string}} words
 */
export function showVerdict(root, kind, { headline, detail }) {
  const box = find(root, ".verdict", HTMLElement);
  box.className = `verdict ${kind}`;
  find(box, "strong", HTMLElement).textContent = headline;
  find(box, "span", HTMLElement).textContent = detail;
}

/** The same trouble is not announced twice. @param {string} message empty when all is well */
export function showTrouble(message) {
  const alert = find(document, ".trouble", HTMLElement);
  if (alert.textContent !== message) alert.textContent = message;
}
