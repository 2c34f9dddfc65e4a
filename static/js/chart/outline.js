// Outlines over some regions of a picture.

import { makeSvg } from "../shell/dom.js";

/**
 * @param {SVGSVGElement} picture
 * @param {string} kind a class; it replaces the outlines of that kind
 * @param {Element[]} regions
 */
export function outline(picture, kind, regions) {
  const group = picture.querySelector(`.outlines.${kind}`) ?? picture.appendChild(makeSvg("g", { class: `outlines ${kind}`, "aria-hidden": "true" }));
  const shapes = regions.flatMap((region) => [...region.querySelectorAll("path, circle")]);
  const copies = (/** @type {string} */ layer) => {
    const copy = makeSvg("g", { class: layer });
    copy.append(...shapes.map((shape) => shape.cloneNode()));
    return copy;
  };
  group.replaceChildren(copies("edge"), copies("line"));
}
