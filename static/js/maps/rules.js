// The controls for what counts as a border, which the map's page and the drawing page share.

import { find } from "../shell/dom.js";

/** @typedef {{corners: boolean, pieces: string, sea: string}} Rules */

/** @param {ParentNode} root @param {string} name */
const box = (root, name) => find(root, `[name="${name}"]`, HTMLInputElement);

/** @param {ParentNode} root @returns {Rules} */
export const readRules = (root) => ({
  corners: box(root, "corners").checked,
  pieces: box(root, "pieces").checked ? "one" : "many",
  sea: find(root, '[name="sea"]', HTMLSelectElement).value,
});

/** @param {ParentNode} root @param {Rules} rules */
export function showRules(root, { corners, pieces, sea }) {
  box(root, "corners").checked = corners;
  box(root, "pieces").checked = pieces === "one";
  find(root, '[name="sea"]', HTMLSelectElement).value = sea;
}
