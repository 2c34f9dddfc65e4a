// The page at a hand-in link: have the server judge what the fragment holds.

import { find } from "../shell/dom.js";
import { explain, post } from "../shell/server.js";

const holder = find(document, "[data-route]", HTMLElement);

async function show() {
  try {
    holder.innerHTML = (await post(holder.dataset.route ?? "", { code: location.hash.slice(1) })).html;
  } catch (error) {
    holder.textContent = explain(error);
  }
}

addEventListener("hashchange", show);
show();
