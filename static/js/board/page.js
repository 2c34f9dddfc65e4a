// The board's page. An edit goes into the history, is sketched at once, and is sent to the server,
// whose reply is the drawing, the verdict, the steps and the link.

import { showAddress } from "../shell/address.js";
import { find, onShortcut, plainKey } from "../shell/dom.js";
import { History } from "../shell/history.js";
import { connectPanels } from "../shell/panels.js";
import { Sync } from "../shell/server.js";
import { connectSharing } from "../shell/share.js";
import { flipCell, flipColumn, flipRow } from "./edits.js";
import { Grid } from "./grid.js";
import { Order } from "./order.js";
import { connectPointer } from "./pointer.js";
import { Ruler } from "./ruler.js";
import { Stage } from "./stage.js";
import { Story } from "./story.js";
import { connectExamples, connectOpen, connectShuffle, connectSize } from "./tools.js";

/** @import {Cells, Place, Shapes, View} from "./types.js" */

/**
 * @type {{
 *   view: View, step: number | null, address: string, shapes: Shapes,
 *   limits: {bytes: number, tooLarge: string}, routes: {view: string, read: string, shuffle: string},
 * }}
 */
const setup = JSON.parse(find(document, "#setup", HTMLElement).textContent ?? "");
const room = find(document, ".room", HTMLElement);
const trouble = find(room, ".trouble", HTMLElement);

const stage = new Stage(find(room, ".stage", HTMLElement), setup.shapes, setup.view.cells);
const story = new Story(room, stage);
const history = new History(setup.view.cells, () => refresh());
const order = new Order(stage, setup.view.start, () => refresh());
const sync = new Sync(setup.routes.view, setup.view, show, (message) => {
  if (trouble.textContent !== message) trouble.textContent = message;
  story.stall();
});
const grid = new Grid(stage, {
  " ": press,
  enter: press,
  r: ([r]) => edit((cells) => flipRow(cells, r)),
  c: ([, c]) => edit((cells) => flipColumn(cells, c)),
  w: (place) => order.choose(place),
});
const rulers = [
  new Ruler(stage, "column", (c) => edit((cells) => flipColumn(cells, c))),
  new Ruler(stage, "row", (r) => edit((cells) => flipRow(cells, r))),
];

/** Where the player is to wait when the next view comes. @type {number | null} */
let waitAt = null;
/** The drag that picked a wave's start flips nothing. @type {object | undefined} */
let pickedBy;

/** @param {(cells: Cells) => Cells} change @param {object} [drag] */
function edit(change, drag) {
  if (!stage.isWaiting) history.push(change(history.now), drag);
}

/** @param {Place} place @param {object} [drag] */
function press(place, drag) {
  if (order.picking) {
    pickedBy = drag;
    order.choose(place);
  } else if (!drag || drag !== pickedBy) {
    edit((cells) => flipCell(cells, place), drag);
  }
}

/** @param {number | null} [step] */
function refresh(step = null) {
  const cells = history.now;
  waitAt = step;
  sync.want({ cells, start: order.startOn(cells) });
  stage.sketch(cells);
  grid.update();
  story.forget();
}

/** @param {View} view */
function show(view) {
  trouble.textContent = "";
  stage.draw(view.cells, view.layers ?? {}, view.description);
  for (const part of [grid, ...rulers]) part.update();
  story.tell(view, waitAt);
  showAddress(view.link);
}

connectPanels();
connectPointer(stage, grid, press);
connectSize(history);
connectShuffle(history, setup.routes.shuffle);
connectExamples(history);
connectOpen(setup.routes.read, setup.limits, ({ cells, start, step }) => {
  if (start || step !== null) order.adopt(start);
  history.push(cells);
  refresh(step);
});
connectSharing({
  link: async () => (await sync.settled()).link,
  pause: () => (story.player.seek(story.player.step), story.player.step),
  name: () => `trichrome-${history.now.length}x${history.now[0].length}`,
  text: () => `${history.now.join("\n")}\n`,
});
story.player.takeKeys();
onShortcut((event) => {
  const direction = { "+": 1, "=": 1, "-": -1, 0: 0 }[plainKey(event)];
  return direction === undefined ? undefined : () => stage.zoom(direction);
});

story.tell(setup.view, setup.step);
showAddress(setup.address);
