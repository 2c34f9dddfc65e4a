// A student's way through a set. Each puzzle is its own page in a frame, which stays alive once opened, so
// work that the server has not yet seen is never dropped. The fragment holds the place and the work:
// #PLACE,ENTRY,ENTRY, where an untouched puzzle is left empty and a solved one starts with a plus.

import { showAddress } from "../shell/address.js";
import { find, make, set, setupOf } from "../shell/dom.js";
import { showTrouble } from "../shell/notices.js";
import { connectPanels } from "../shell/panels.js";
import { forgetUnlessReloaded, keepOverReload } from "../shell/reload.js";
import { connectHandIn } from "./hand-in.js";

/** @import {News} from "../shell/frame.js" */

/** @type {{address: string, entries: string[], root: string, query: string, route: string, fingerprint: string}} */
const setup = setupOf(document);
const steps = [...find(document, ".steps", HTMLElement).querySelectorAll("button")];
const PATIENCE = 1500; // after a frame has loaded

/** @typedef {{entry: string, solved: boolean, pending: boolean, heard: boolean, frame: HTMLIFrameElement | null}} Slot */
/** @type {Slot[]} */
const slots = setup.entries.map((entry) => ({ entry, solved: false, pending: false, heard: false, frame: null }));
let place = 0;
/** @type {(() => void)[]} */
const waiting = [];

function fragment() {
  const work = slots.map(({ entry, solved }, index) => (solved ? "+" : "") + (entry === setup.entries[index] ? "" : entry));
  return [place + 1, ...work].join(",");
}

/** @param {string} text a fragment */
function restore(text) {
  const [number, ...work] = text.split(",");
  place = Number(number) - 1 in slots ? Number(number) - 1 : 0;
  slots.forEach((slot, index) => {
    const [, plus, entry] = /^(\+?)([a-z-]+\/v\d[A-Za-z0-9/-]*)$/.exec(work[index] ?? "") ?? [];
    if (entry) Object.assign(slot, { entry, solved: plus === "+" });
  });
}

/** A frame that has not spoken could not load, so it is asked for again. @param {Slot} slot */
function load(slot) {
  const number = slots.indexOf(slot) + 1;
  const src = setup.root + slot.entry + setup.query;
  slot.frame?.remove();
  slot.frame = /** @type {HTMLIFrameElement} */ (make("iframe", { src, title: `Puzzle ${number}`, name: `${setup.fingerprint} ${number} ` }));
  find(document, ".frames", HTMLElement).append(slot.frame);
  slot.frame.addEventListener("load", () =>
    setTimeout(() => {
      if (slot.heard) return;
      showTrouble("This puzzle cannot be loaded just now. Your work is kept, and this page keeps trying.");
      load(slot);
      show();
    }, PATIENCE),
  );
}

function show() {
  if (!slots[place].frame) load(slots[place]);
  slots.forEach((slot, index) => {
    slot.frame?.classList.toggle("away", index !== place);
    slot.frame?.classList.toggle("silent", !slot.heard); // it may be the browser's own error page
    steps[index].classList.toggle("begun", slot.entry !== setup.entries[index]);
    set(steps[index], { "aria-current": String(index === place), "aria-label": `Puzzle ${index + 1}${slot.solved ? ", solved" : ""}` });
    steps[index].classList.toggle("solved", slot.solved);
  });
  showAddress(`${setup.address}#${fragment()}`);
}

/** @param {number} index */
function go(index) {
  place = index;
  show();
  steps[index].scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** To the next unsolved puzzle, or else to handing in. */
function goOn() {
  const open = slots.map((_, ahead) => (place + ahead + 1) % slots.length).find((index) => !slots[index].solved);
  if (open === undefined) return find(document, '[data-opens="hand-in"]', HTMLElement).click();
  go(open);
  slots[open].frame?.focus();
}

addEventListener("message", (event) => {
  const slot = slots.find(({ frame }) => frame?.contentWindow === event.source);
  if (!slot || event.origin !== location.origin) return;
  /** @type {News} */
  const { link, solved, pending, next } = event.data;
  if (next) return goOn();
  if (!slot.heard) showTrouble("");
  Object.assign(slot, { heard: true, pending: Boolean(pending) }, link && { entry: link.slice(setup.root.length), solved });
  show();
  if (!slots.some((other) => other.pending)) for (const resume of waiting.splice(0)) resume();
});

steps.forEach((step, index) => step.addEventListener("click", () => go(index)));
forgetUnlessReloaded();
restore(location.hash.slice(1));
keepOverReload(
  "set",
  () => ({ work: fragment(), pending: slots.map((slot) => slot.pending) }),
  ({ work, pending }) => {
    restore(work);
    slots.forEach((slot, index) => (slot.pending = pending[index]));
    slots.filter((slot) => slot.pending).forEach(load); // only its own page has the rest of that work
  },
);
// Another saved address has been pasted over this one.
addEventListener("hashchange", () => location.replace(`${setup.address}?reopened=${Date.now()}${location.hash}`));
connectPanels();
connectHandIn(setup, async () => {
  if (slots.some((slot) => slot.pending)) await new Promise((resume) => waiting.push(() => resume(null)));
  return slots;
});
go(place);
