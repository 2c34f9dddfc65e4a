// A puzzle's own page: the play, its address, and the proof to watch once it is solved.

import { Story } from "../board/story.js";
import { showAddress } from "../shell/address.js";
import { button, find, setupOf } from "../shell/dom.js";
import { leaveNextToSet, tellSet } from "../shell/frame.js";
import { showTrouble } from "../shell/notices.js";
import { connectPanels } from "../shell/panels.js";
import { connectPresent } from "../shell/present.js";
import { explain, post } from "../shell/server.js";
import { connectShare } from "../shell/share.js";
import { Play } from "./play.js";

/** @import {Subject} from "../shell/share.js" */
/** @import {Setup} from "./types.js" */

/** @type {Setup & {fresh: string}} */
const setup = setupOf(document);
const room = find(document, ".room", HTMLElement);
const moves = find(room, ".moves", HTMLElement);
const play = new Play(room, setup);
const story = new Story(room, play.stage);
const watchButton = button(room, "watch");

async function watch() {
  const work = play.history.now;
  try {
    const view = await post(setup.routes.watch, { cells: play.stage.cells });
    if (work !== play.history.now) return;
    showTrouble("");
    room.classList.add("watching");
    play.stage.draw(view.layers, view.description);
    story.tell(view, null);
  } catch (error) {
    showTrouble(explain(error));
  }
}

function showOutcome() {
  const leaving = play.solved && moves.contains(document.activeElement);
  find(room, ".tally", HTMLElement).textContent = play.view.tally;
  find(room, ".finish", HTMLElement).hidden = !play.solved;
  moves.hidden = play.solved;
  // A finished painting is its own proof, and a loop has no steps to play.
  const disproved = play.history.now.claim === "no";
  watchButton.hidden = setup.puzzle.mode === (disproved ? "fill" : "paint");
  if (leaving) find(room, ".finish a", HTMLElement).focus({ preventScroll: true });
  showAddress(play.view.link);
  tellSet({ link: play.view.link, solved: play.solved });
}

room.addEventListener("moved", () => {
  story.forget();
  room.classList.replace("watching", "stepless");
});
room.addEventListener("asked", () => tellSet({ pending: true }));
room.addEventListener("judged", () => {
  showOutcome();
  if (play.solved && setup.puzzle.mode === "predict") watch();
});
watchButton.addEventListener("click", watch);

connectPanels();
/** @type {Subject} */
const subject = { link: async (variant) => (variant ? play.sync.settled() : { link: setup.fresh }), pause: () => null };
const isWatching = () => room.matches(".watching");
connectShare(subject);
connectPresent(subject, {
  forward: () => (isWatching() ? story.player.actions.forward() : play.hints.next()),
  back: () => (isWatching() ? story.player.actions.back() : button(room, "undo").click()),
});
leaveNextToSet(find(room, ".finish a", HTMLElement));
story.player.takeKeys();
play.stage.takeKeys();
play.outliveReload("puzzle");
if (!play.sync.isWaiting) showOutcome();
