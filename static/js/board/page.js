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

/** @import {Cells, Place, Shapes, State, View} from "./types.js" */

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
/** @type {History<State>} */
const history = new History({ cells: setup.view.cells, start: setup.view.start }, () => refresh());
const editor = { cells: () => history.now.cells, replace };
const order = new Order(stage, startAt);
const restartSize = connectSize(editor);
const sync = new Sync(setup.routes.view, setup.view, show, (message) => {
  if (trouble.textContent !== message) trouble.textContent = message;
  story.stall();
});
const grid = new Grid(stage, {
  " ": press,
  enter: press,
  r: ([r]) => edit((cells) => flipRow(cells, r)),
  c: ([, c]) => edit((cells) => flipColumn(cells, c)),
  w: startAt,
});
const rulers = [
  new Ruler(stage, "column", (c) => edit((cells) => flipColumn(cells, c))),
  new Ruler(stage, "row", (r) => edit((cells) => flipRow(cells, r))),
];

/** Where the player is to wait when the next view comes. @type {number | null} */
let waitAt = null;
/** The drag that picked a wave's start flips nothing. @type {object | undefined} */
let pickedBy;

/** A wave's start moves in if the board shrinks. @param {Cells} cells @param {object} [gesture] */
function replace(cells, gesture) {
  const { start } = history.now;
  const [r, c] = [cells.length - 1, cells[0].length - 1];
  history.push({ ...history.now, cells, start: start && [Math.min(start[0], r), Math.min(start[1], c)] }, gesture);
}

/** @param {(cells: Cells) => Cells} change @param {object} [drag] */
function edit(change, drag) {
  replace(change(history.now.cells), drag);
}

/** @param {Place | null} start */
function startAt(start) {
  order.show(start);
  history.push({ ...history.now, start });
}

/** @param {Place} place @param {object} [drag] */
function press(place, drag) {
  if (order.picking) {
    pickedBy = drag;
    startAt(place);
  } else if (!drag || drag !== pickedBy) {
    edit((cells) => flipCell(cells, place), drag);
  }
}

/** @param {number | null} [step] */
function refresh(step = null) {
  waitAt = step;
  sync.want(history.now);
  story.forget();
  stage.sketch(history.now.cells);
  for (const part of [grid, ...rulers]) part.update();
  order.show(history.now.start);
  restartSize();
}

/** @param {View} view */
function show(view) {
  trouble.textContent = "";
  stage.draw(view.layers ?? {}, view.description);
  story.tell(view, waitAt);
  showAddress(view.link);
}

connectPanels();
connectPointer(stage, grid, press);
connectShuffle(editor, setup.routes.shuffle);
connectExamples(editor);
connectOpen(setup.routes.read, setup.limits, ({ state, step }) => {
  history.push(state);
  refresh(step);
});
connectSharing({
  link: async () => (await sync.settled()).link,
  pause: () => (story.player.seek(story.player.step), story.player.step),
  name: () => `trichrome-${stage.rows}x${stage.columns}`,
  text: () => `${history.now.cells.join("\n")}\n`,
});
story.player.takeKeys();
onShortcut((event) => {
  const direction = { "+": 1, "=": 1, "-": -1, 0: 0 }[plainKey(event)];
  return direction === undefined ? undefined : () => stage.zoom(direction);
});

order.show(setup.view.start);
story.tell(setup.view, setup.step);
showAddress(setup.address);
