// A set shows each puzzle's own page in a frame, with ?view=set. This is all that they say to each other.

/** @typedef {{link?: string, solved?: boolean, pending?: boolean, next?: boolean}} News */

const inSet = document.body.matches(".in-set");

/**
 * Send `link` and `solved` at the start and whenever the server has judged the work, and `pending` when
 * the work has moved on from that link.
 * @param {News} news
 */
export function tellSet(news) {
  if (inSet) parent.postMessage(news, location.origin);
}

/** In a set, the next puzzle is the set's. @param {HTMLElement} link */
export function leaveNextToSet(link) {
  if (!inSet) return;
  link.addEventListener("click", (event) => {
    event.preventDefault();
    tellSet({ next: true });
  });
}
