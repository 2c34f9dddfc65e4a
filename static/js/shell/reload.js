// What the address has not caught up with is carried over a reload.

import { recentPaths } from "./address.js";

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
    addEventListener("pagehide", () => storage.setItem(key, JSON.stringify({ paths: recentPaths(), state: current() })));
  });
}
