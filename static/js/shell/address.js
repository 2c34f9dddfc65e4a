// The address bar follows the work, and adds nothing to Back.

const PAUSE = 350; // Safari throws after 100 writes in 30 seconds
const DELAY = 50; // a write keeps the browser busy, so the answer's frame goes first

// Of the query, only what says how the page is shown is kept.
const kept = new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => ["view", "hints"].includes(name)));

let wanted = "";
let recent = [location.pathname]; // a reload can start just before a write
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
  recent = [location.pathname, wanted];
  const url = new URL(wanted, location.href);
  url.search = String(kept);
  history.replaceState(null, "", url);
  dispatchEvent(new Event("addressed"));
}

export const recentPaths = () => recent;
