// Small helpers over the DOM.

/**
 * The element that a template is known to hold.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const element = root.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${selector}`);
}

/** @param {ParentNode} root @param {string} action */
export const button = (root, action) => find(root, `[data-do="${action}"]`, HTMLButtonElement);

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export const make = (tag, attributes) => set(document.createElement(tag), attributes);

/** @param {string} tag @param {Record<string, string | number>} attributes */
export const makeSvg = (tag, attributes) =>
  set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/** What the server left for a script. @param {ParentNode} root @returns {any} */
export const setupOf = (root) => JSON.parse(find(root, "script.setup", HTMLElement).textContent ?? "");

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * Listen for keys that no field, dialog or earlier listener has a use for.
 * @param {(event: KeyboardEvent) => (() => void) | undefined} actionFor
 */
export function onShortcut(actionFor) {
  document.addEventListener("keydown", (event) => {
    const field = 'dialog, textarea, select, input:not([type="range"], [type="checkbox"])';
    if (event.defaultPrevented || (event.target instanceof Element && event.target.closest(field))) return;
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  });
}

/** The key's name, in lower case, unless it is part of a shortcut of the browser's. @param {KeyboardEvent} event */
export const plainKey = (event) => (event.ctrlKey || event.metaKey || event.altKey ? "" : event.key.toLowerCase());
