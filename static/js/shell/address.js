// The address bar follows the work, and adds nothing to Back.

const PAUSE = 350; // Safari throws after 100 writes in 30 seconds
const DELAY = 50; // a write keeps the browser busy, so the answer's frame goes first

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
  history.replaceState(null, "", wanted);
}

/**
 * The address is a moment behind the work. Carry the difference over a reload.
 * @template S
 * @param {string} name
 * @param {() => S} current
 * @param {(state: S) => void} restore
 */
export function keepOverReload(name, current, restore) {
  try {
    const storage = sessionStorage; // throws where storage is blocked, and then the address has to do
    const kept = JSON.parse(storage.getItem(name) ?? "null");
    const [visit] = performance.getEntriesByType("navigation");
    const reloaded = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
    if (reloaded && kept?.paths.includes(location.pathname)) restore(kept.state);
    addEventListener("pagehide", () => storage.setItem(name, JSON.stringify({ paths: recent, state: current() })));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}
