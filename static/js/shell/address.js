// The address bar follows the work, and adds nothing to Back.

const PAUSE = 350; // Safari throws after 100 writes in 30 seconds

let wanted = "";
let resting = false;

/** @param {string} link */
export function showAddress(link) {
  wanted = link;
  if (resting || wanted === location.pathname + location.search) return;
  history.replaceState(null, "", wanted);
  resting = true;
  setTimeout(() => {
    resting = false;
    showAddress(wanted);
  }, PAUSE);
}
