// The address bar follows the work, and adds nothing to Back.

const PAUSE = 350; // Safari throws after 100 writes in 30 seconds
const DELAY = 50; // a write keeps the browser busy, so the answer's frame goes first

let wanted = "";
let timer = 0;
let writtenAt = -Infinity;

/** @param {string} link */
export function showAddress(link) {
  wanted = link;
  timer ||= setTimeout(write, Math.max(DELAY, writtenAt + PAUSE - performance.now()));
}

function write() {
  timer = 0;
  writtenAt = performance.now();
  history.replaceState(null, "", wanted);
}
