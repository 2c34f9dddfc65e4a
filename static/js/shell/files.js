// Making and saving files in the browser.

import { make } from "./dom.js";

const PNG_SIDE = 4000; // iPhones refuse a canvas of more than 4096 × 4096

/** @param {Blob} file @param {string} name */
export function saveAs(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Blob} svg @returns {Promise<Blob>} */
export async function svgToPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = Math.min(3, PNG_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail(new Error("No picture")))));
}
