// What a reader can do in a lesson on maps. templates/lessons/maps writes the markup.

import { Canvas } from "../maps/canvas.js";
import { MapPlay } from "../maps/play.js";
import { Watch } from "../maps/watch.js";
import { button, find, set, setupOf } from "../shell/dom.js";
import { explain, post } from "../shell/server.js";
import { reply } from "./activities.js";

/** @type {Record<string, (root: HTMLElement, done: () => void, name: string) => void>} */
export const MAP_ACTIVITIES = {
  color(root, done, name) {
    const setup = setupOf(root);
    const play = new MapPlay(root, setup, setup.routes);
    play.fresh = setup.work;
    root.addEventListener("judged", () => play.solved && done());
    play.outliveReload(name);
  },

  follow(root, done) {
    const { chart, script } = setupOf(root);
    const canvas = new Canvas(find(root, ".stage", HTMLElement), chart);
    set(canvas.viewport, { tabindex: 0, role: "group", "aria-label": "The map" }); // to scroll it, when zoomed in
    const watch = new Watch(root, canvas);
    if ("reading" in root.dataset) watch.player.speed = () => "read";
    root.addEventListener("ended", done);
    watch.tell(script, 0);
  },

  reduce(root, done) {
    const rings = [...root.querySelectorAll("li")];
    const next = button(root, "round");
    /** @type {number[][] | null} */
    let rounds = null;
    let round = 0;
    next.addEventListener("click", async () => {
      try {
        rounds ??= (await post(root.dataset.route ?? "", {})).rounds;
      } catch (error) {
        return reply(root, false, explain(error));
      }
      const found = rounds?.[round];
      if (!found) return;
      const when = round ? `round ${round}` : "at once";
      for (const ring of found.map((index) => rings[index]).filter((ring) => !ring.matches(".in"))) {
        ring.classList.add("in");
        find(ring, "small", HTMLElement).textContent = when;
      }
      reply(root, true, `${found.length} of ${rings.length} ${round ? `are in after ${when}` : "can be filled at once"}.`);
      const isLast = ++round === rounds?.length;
      set(next, { "aria-disabled": String(isLast) }).textContent = "Next round";
      if (isLast) done();
    });
  },
};
