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

function wasReloaded() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type === "reload";
}

/** So that one student's work never greets the next at the same computer. */
export function forgetUnlessReloaded() {
  withStorage((storage) => wasReloaded() || storage.clear());
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error; // storage is blocked, and the address has to do
  }
}

/**
 * The address is a moment behind the work. Carry the difference over a reload.
 * @template S
 * @param {string} name
 * @param {() => S} current
 * @param {(state: S) => void} restore
 */
export function keepOverReload(name, current, restore) {
  withStorage((storage) => {
    const key = window.name + name;
    const left = JSON.parse(storage.getItem(key) ?? "null");
    // A set names its frames, and forgets what they left unless it was itself reloaded.
    const framed = document.body.matches(".in-set");
    if (left && (framed || (wasReloaded() && left.paths.includes(location.pathname)))) restore(left.state);
    addEventListener("pagehide", () => storage.setItem(key, JSON.stringify({ paths: recent, state: current() })));
  });
}
