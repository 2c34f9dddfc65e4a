// A logic puzzle's own page.

import { showAddress } from "../shell/address.js";
import { button, find, setupOf } from "../shell/dom.js";
import { leaveNextToSet, tellSet } from "../shell/frame.js";
import { showVerdict } from "../shell/notices.js";
import { connectPanels } from "../shell/panels.js";
import { connectPresent } from "../shell/present.js";
import { Refusal, explain, post } from "../shell/server.js";
import { connectShare } from "../shell/share.js";
import { LogicPlay } from "./play.js";

/** @import {Subject} from "../shell/share.js" */
/** @import {Setup} from "./types.js" */

/** @type {Setup & {fresh: string, watching: boolean, rules: string, step: number | null}} */
const setup = setupOf(document);
const room = find(document, ".room", HTMLElement);
const play = new LogicPlay(room, setup);
const { player } = play.watch;
const rules = find(room, '[name="rules"]', HTMLSelectElement);
const views = find(room, '[name="view"]', HTMLSelectElement);
let asked = 0;
rules.value = setup.rules;

/** @param {number | null} step */
async function showSolution(step) {
  const mine = ++asked;
  showVerdict(room, "open", { headline: "Thinking…", detail: "" });
  const reply = await post(setup.routes.solve, { rules: rules.value || null }).catch((error) => error);
  if (mine !== asked) return;
  if (reply instanceof Error) return showVerdict(room, "no", { headline: "Not solved.", detail: explain(reply) });
  play.hints.clear();
  play.watching = true;
  play.rules = rules.value;
  play.show(reply.script, step);
  showVerdict(room, reply.solved ? "yes" : "no", reply);
  const hadFocus = document.activeElement === button(room, "solve");
  showButtons();
  if (hadFocus) button(room, "forward").focus({ preventScroll: true });
  play.ask();
}

function showButtons() {
  button(room, "solve").hidden = play.watching || (room.matches(".unaided") && !play.solved);
  button(room, "mine").hidden = !play.watching;
  rules.closest("label")?.toggleAttribute("hidden", !play.watching);
  find(room, ".next", HTMLElement).hidden = !play.solved;
}

function showView() {
  const legend = setup.layout.views[Number(views.value)]?.legend;
  play.grid.setView(Number(views.value));
  find(room, ".legend", HTMLElement).textContent = legend ? `${legend} The words still name the usual cells.` : "";
  player.seek(player.step);
}

function showOutcome() {
  showButtons();
  if (!play.view.link) return;
  showAddress(play.view.link);
  tellSet({ link: play.view.link, solved: play.solved });
}

/** @type {Subject} */
const subject = {
  async link(variant) {
    const { link } = await play.sync.settled();
    if (variant !== "work" && !(play.watching && !variant)) return { link: setup.fresh };
    if (!link) throw new Refusal("This work is too much for a link. Clear some pencil marks.");
    return { link };
  },
  pause() {
    player.seek(player.step);
    return play.watching ? player.step : null;
  },
};

button(room, "solve").addEventListener("click", () => showSolution(1));
button(room, "mine").addEventListener("click", () => {
  play.resume();
  button(room, "solve").focus({ preventScroll: true });
});
rules.addEventListener("change", () => showSolution(1));
views.addEventListener("change", () => {
  showView();
  find(room, ".legend", HTMLElement).scrollIntoView({ block: "nearest" });
});
room.addEventListener("moved", () => {
  asked++;
  if (views.value !== "-1") {
    views.value = "-1";
    showView();
  }
  showButtons();
});
room.addEventListener("asked", () => tellSet({ pending: true }));
room.addEventListener("judged", showOutcome);

connectPanels();
connectShare(subject);
const isStepping = () => play.watch.script && (play.watching || player.step < player.count);
connectPresent(subject, {
  forward: () => (isStepping() ? player.actions.forward() : play.hints.next()),
  back: () => (play.watch.script ? player.actions.back() : button(room, "undo").click()),
});
leaveNextToSet(find(room, ".next", HTMLElement));
player.takeKeys();
play.outliveReload("logic");
if (!play.sync.isWaiting) showOutcome();
if (setup.watching && !button(room, "solve").hidden) showSolution(setup.step ?? 1);
