// Fitting a picture to its viewport, zooming it, and dragging it about.

import { button, clamp, find } from "../shell/dom.js";

const MOST = 32;
const DRAG = 5; // pixels; a shorter one is a click

export class Zoom {
  #times = 1;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    this.viewport = find(stage, ".viewport", HTMLElement);
    button(stage, "plus").addEventListener("click", () => this.to(this.#times * 2));
    button(stage, "minus").addEventListener("click", () => this.to(this.#times / 2));
    button(stage, "fit").addEventListener("click", () => this.to(1));
    const wheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return; // a pinch on a touchpad comes this way too
      event.preventDefault();
      this.to(this.#times * 2 ** clamp(-event.deltaY / 100, -0.5, 0.5), event);
    };
    this.viewport.addEventListener("wheel", wheel, { passive: false });
    new ResizeObserver(() => this.to(this.#times)).observe(stage);
    this.#connectDragging();
    this.#connectPinching();
  }

  /** @param {number} times @param {{clientX: number, clientY: number}} [still] the point that stays put */
  to(times, still) {
    const picture = this.viewport.querySelector("svg");
    if (!picture) return;
    const frame = this.viewport.getBoundingClientRect();
    const { clientX, clientY } = still ?? { clientX: frame.x + frame.width / 2, clientY: frame.y + frame.height / 2 };
    const before = picture.getBoundingClientRect();
    const { width, height } = picture.viewBox.baseVal;
    this.#times = clamp(times, 1, MOST);
    this.stage.classList.toggle("zoomed", this.#times > 1);
    this.stage.style.setProperty("--shape", String(height / width));
    const scale = Math.min(frame.width / width, frame.height / height) * this.#times;
    Object.assign(picture.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    const after = picture.getBoundingClientRect();
    this.viewport.scrollLeft += after.x + ((clientX - before.x) / before.width) * after.width - clientX;
    this.viewport.scrollTop += after.y + ((clientY - before.y) / before.height) * after.height - clientY;
  }

  refit() {
    this.to(this.#times);
  }

  /** Zoom in on a box of the screen, if it is small. @param {DOMRect} box @param {number} most times */
  closeIn(box, most) {
    const frame = this.viewport.getBoundingClientRect();
    const by = 0.85 * Math.min(frame.width / box.width, frame.height / box.height, most / this.#times);
    if (by < 1.6) return;
    const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
    const before = this.viewport.querySelector("svg")?.getBoundingClientRect() ?? frame;
    this.to(this.#times * by);
    const after = this.viewport.querySelector("svg")?.getBoundingClientRect() ?? frame;
    const [scale, now] = [after.width / before.width, this.viewport.getBoundingClientRect()];
    this.viewport.scrollBy(after.x + (clientX - before.x) * scale - now.x - now.width / 2, after.y + (clientY - before.y) * scale - now.y - now.height / 2);
  }

  #connectPinching() {
    let spread = 0;
    const pinch = (/** @type {TouchEvent} */ event) => {
      if (event.touches.length !== 2) return;
      const [a, b] = event.touches;
      const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      if (event.cancelable) event.preventDefault();
      if (event.type === "touchmove") this.to((this.#times * now) / spread, { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 });
      spread = now;
    };
    this.viewport.addEventListener("touchstart", pinch, { passive: false });
    this.viewport.addEventListener("touchmove", pinch, { passive: false });
  }

  /** A finger scrolls by itself; this is for a mouse. */
  #connectDragging() {
    let moved = 0;
    this.viewport.addEventListener("pointerdown", () => (moved = 0));
    this.viewport.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse" || event.buttons !== 1 || this.#times === 1) return;
      moved += Math.hypot(event.movementX, event.movementY);
      if (moved > DRAG) this.viewport.scrollBy(-event.movementX, -event.movementY);
    });
    this.viewport.addEventListener("click", (event) => moved > DRAG && event.detail > 0 && event.stopImmediatePropagation(), { capture: true });
  }
}
