// The Hand in dialog. The name goes to the server only in a request's body, and comes back in a fragment.

import { find } from "../shell/dom.js";
import { keepOverReload } from "../shell/reload.js";
import { explain, post } from "../shell/server.js";
import { WAITING, connectCopy } from "../shell/share.js";

/**
 * @param {{route: string, fingerprint: string}} setup
 * @param {() => Promise<{entry: string, solved: boolean}[]>} settled the work, once the server has seen it all
 */
export function connectHandIn({ route, fingerprint }, settled) {
  const dialog = find(document, "#hand-in", HTMLDialogElement);
  const name = find(dialog, "#name", HTMLInputElement);
  const field = find(dialog, "input[readonly]", HTMLInputElement);
  const result = find(dialog, ".result", HTMLElement);
  const said = find(dialog, ".said", HTMLElement);
  let asked = 0;

  /** A link made earlier no longer holds the work, or the name. */
  function reset() {
    asked++;
    result.hidden = true;
    said.textContent = "";
  }

  dialog.addEventListener("opening", reset);
  name.addEventListener("input", reset);
  find(dialog, "form.stack", HTMLElement).addEventListener("submit", async (event) => {
    event.preventDefault();
    const mine = ++asked;
    said.textContent = WAITING;
    try {
      const work = await settled();
      const { url } = await post(route, { name: name.value, fingerprint, entries: work.map(({ entry }) => entry) });
      if (mine !== asked) return;
      said.textContent = `You solved ${work.filter(({ solved }) => solved).length} of ${work.length}.`;
      field.value = url;
      result.hidden = false;
      field.select();
    } catch (error) {
      if (mine === asked) said.textContent = explain(error);
    }
  });
  connectCopy(dialog);
  keepOverReload("name", () => name.value, (typed) => (name.value = typed));
}
