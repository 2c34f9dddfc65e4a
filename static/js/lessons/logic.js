// What a reader can do in the lesson on chains.

import { Grid } from "../logic/grid.js";
import { LogicPlay } from "../logic/play.js";
import { Watch } from "../logic/watch.js";
import { find, set, setupOf } from "../shell/dom.js";

/** @type {Record<string, (root: HTMLElement, done: () => void, name: string) => void>} */
export const LOGIC_ACTIVITIES = {
  fill(root, done, name) {
    const play = new LogicPlay(root, setupOf(root));
    root.addEventListener("judged", () => play.solved && done());
    play.outliveReload(name);
  },

  reason(root, done) {
    const { layout, script } = setupOf(root);
    const grid = new Grid(find(root, ".stage", HTMLElement), layout);
    set(grid.viewport, { tabindex: 0, role: "group", "aria-label": "The puzzle" }); // to scroll it, when zoomed in
    root.addEventListener("ended", done);
    new Watch(root, grid).tell(script, 0);
  },
};
