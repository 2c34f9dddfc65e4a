// Presenting: the page fills the screen in large type, and follows a clicker's keys.

import { button, find, plainKey } from "./dom.js";
import { fillBigCode } from "./share.js";

/** @import {Subject} from "./share.js" */

/**
 * @param {Subject} subject
 * @param {{begin?: () => void, forward: () => void, back: () => void}} moves
 */
export function connectPresent(subject, { begin, forward, back }) {
  const page = document.documentElement;
  const podium = find(document, ".podium", HTMLElement);
  const big = find(document, "#big-code", HTMLDialogElement);
  const small = button(podium, "enlarge");
  const showCode = async () => podium.hidden || (small.innerHTML = await fillBigCode(subject));
  const toggleBig = () => (big.open ? big.close() : big.showModal());

  /** @param {boolean} on */
  function present(on) {
    if (podium.hidden !== on) return;
    podium.hidden = !on;
    page.classList.toggle("presenting", on);
    (on ? small : button(document, "present")).focus();
    if (!on) return void (document.fullscreenElement && document.exitFullscreen());
    page.requestFullscreen?.().catch(() => {}); // where it is refused, the window has to do
    begin?.();
    showCode();
  }

  // A clicker sends Page Down and Page Up, or arrows; B or a period for "blank"; and F5 for "start".
  /** @type {Record<string, () => void>} */
  const keys = { pagedown: forward, arrowright: forward, pageup: back, arrowleft: back, b: toggleBig, ".": toggleBig, f5: () => {} };
  addEventListener(
    "keydown",
    (event) => {
      const key = plainKey(event);
      if (podium.hidden) return;
      if (key === "escape" && !big.open) present(false);
      if (!(key in keys)) return;
      event.preventDefault();
      event.stopPropagation();
      (big.open ? toggleBig : keys[key])();
    },
    { capture: true },
  );
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
  addEventListener("addressed", showCode);
  button(document, "present").addEventListener("click", () => present(true));
  button(podium, "leave").addEventListener("click", () => present(false));
  small.addEventListener("click", toggleBig);
}
