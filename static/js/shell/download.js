// The Download dialog.

import { find, make } from "./dom.js";
import { explain } from "./server.js";
import { WAITING } from "./share.js";

const PNG_SIDE = 4000; // iPhones refuse a canvas of more than 4096 × 4096

/**
 * @param {() => string} name of the file, less its ending
 * @param {Record<string, () => Promise<Blob>>} files by their endings. The PNG is made from the SVG
 */
export function connectDownload(name, files) {
  const dialog = find(document, "#download", HTMLDialogElement);
  const said = find(dialog, ".said", HTMLElement);
  const makers = { ...files, png: async () => svgToPng(await files.svg()) };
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
        saveAs(file, `${name()}.${format}`);
        dialog.close();
      } catch (error) {
        said.textContent = explain(error);
      }
    });
  }
}

/** @param {Blob} file @param {string} name */
function saveAs(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Blob} svg @returns {Promise<Blob>} */
async function svgToPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const scale = Math.min(3, PNG_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((done, fail) => canvas.toBlob((png) => (png ? done(png) : fail(new Error("No picture")))));
}
