// For each mode: what can be chosen on the board, what it is called, and what choosing it does.
// Whether the result is right is for the server to say.

import { cellName } from "../board/grid.js";

/** @import {Targets} from "../board/grid.js" */
/** @import {Cells, Place} from "../board/types.js" */
/** @import {Puzzle, Work} from "./types.js" */

/**
 * @typedef {object} Moves
 * @property {(place: Place, brush: number, dragged: boolean) => Work} press
 * @property {Record<string, number>} [keys] the mark that each key sets
 * @property {(place: Place, mark: number) => Work} [put]
 *
 * @typedef {Targets & Moves} Input
 */

const COLORS = ["orange", "blue", "yellow", "green"];
const ERASE = { delete: 0, backspace: 0 };

/** The board as the work leaves it. @param {Puzzle} puzzle @param {Work} work @returns {Cells} */
export function cellsOf({ mode, cells }, { marks }) {
  if (mode === "predict" || mode === "paint") return cells;
  /** @param {string} letter @param {number} mark */
  const changed = (letter, mark) => (mode === "fill" ? "?NZ"[mark] : letter === "N" ? "Z" : "N");
  return cells.map((row, r) =>
    row.replace(/./g, (letter, c) => (marks[r * row.length + c] ? changed(letter, marks[r * row.length + c]) : letter)),
  );
}

/** @param {Puzzle} puzzle @param {Work} work @returns {Input} */
export function inputOf(puzzle, work) {
  if (work.claim === "no") return puzzle.mode === "fill" ? loop(puzzle, work) : block(puzzle, work);
  return ({ predict, paint, fill }[puzzle.mode] ?? flip)(puzzle, work);
}

/** @param {Work} work @param {number} index @param {number} mark @returns {Work} */
const marked = (work, index, mark) => ({ ...work, checked: false, marks: work.marks.map((old, i) => (i === index ? mark : old)) });

/** @param {Work} work @param {Place} place */
const isChosen = (work, place) => work.evidence.some((other) => String(other) === String(place));

/** @param {Puzzle} puzzle @param {Work} work @returns {Input} */
function block({ cells }, work) {
  return {
    kind: "block",
    name: ([r, c]) => {
      const letters = [r, r + 1].map((row) => `${cells[row][c]} ${cells[row][c + 1]}`).join(" above ");
      return `Block in rows ${r + 1} and ${r + 2}, columns ${c + 1} and ${c + 2}: ${letters}${isChosen(work, [r, c]) ? ", chosen" : ""}`;
    },
    press: (place) => ({ ...work, checked: false, evidence: [place] }),
  };
}

/** @param {Puzzle} puzzle @param {Work} work @returns {Input} */
function loop(puzzle, work) {
  const { name } = fill(puzzle, work);
  return {
    kind: "cell",
    name: (place) => name(place) + (isChosen(work, place) ? ", chosen" : ""),
    press: (place) => {
      if (puzzle.cells[place[0]][place[1]] === "?") return work;
      const others = work.evidence.filter((other) => String(other) !== String(place));
      return { ...work, checked: false, evidence: isChosen(work, place) ? others : [...others, place] };
    },
  };
}

/** @param {Puzzle} puzzle @param {Work} work @returns {Input} */
function predict(puzzle, work) {
  const rowMarks = ["", ", row marked as a copy", ", row marked as the opposite"];
  return {
    kind: "cell",
    name: (place) => cellName(puzzle, place) + rowMarks[work.marks[place[0]]],
    press: ([r], _, dragged) => (r && work.claim && !dragged ? marked(work, r, (work.marks[r] + 1) % 3) : work),
  };
}

/** @param {Puzzle} puzzle @param {Work} work @returns {Input} */
function paint({ cells, colors, fourth }, work) {
  /** @param {Place} place */
  const index = ([r, c]) => r * (cells[0].length + 1) + c;
  /** @param {Place} place @param {number} mark */
  const put = (place, mark) => (String(place) in colors ? work : marked(work, index(place), mark));
  return {
    kind: "point",
    name: ([r, c]) => {
      const color = `${r},${c}` in colors ? `${COLORS[colors[`${r},${c}`]]}, fixed` : COLORS[work.marks[index([r, c])] - 1];
      const diagonals = [
        cells[r - 1]?.[c - 1] === "N" && "up left",
        cells[r - 1]?.[c] === "Z" && "up right",
        cells[r]?.[c - 1] === "Z" && "down left",
        cells[r]?.[c] === "N" && "down right",
      ].filter(Boolean);
      return `Point ${r + 1} down, ${c + 1} across: ${color ?? "blank"}. Diagonals: ${diagonals.join(", ") || "none"}`;
    },
    press: (place, brush, dragged) => put(place, !dragged && work.marks[index(place)] === brush ? 0 : brush),
    keys: { o: 1, b: 2, y: 3, ...(fourth && { g: 4 }), ...ERASE },
    put,
  };
}

/** @param {Puzzle} puzzle @param {Work} work @returns {Input} */
function fill(puzzle, work) {
  const shown = { cells: cellsOf(puzzle, work) };
  /** @param {Place} place */
  const index = ([r, c]) => r * puzzle.cells[0].length + c;
  /** @param {Place} place */
  const isFixed = ([r, c]) => puzzle.cells[r][c] !== "?";
  /** @param {Place} place @param {number} mark */
  const put = (place, mark) => (isFixed(place) ? work : marked(work, index(place), mark));
  return {
    kind: "cell",
    name: (place) => cellName(shown, place) + (isFixed(place) ? ", fixed" : ""),
    press: (place) => put(place, (work.marks[index(place)] + 1) % 3),
    keys: { n: 1, z: 2, ...ERASE },
    put,
  };
}

/** @param {Puzzle} puzzle @param {Work} work @returns {Input} */
function flip(puzzle, work) {
  const shown = { cells: cellsOf(puzzle, work) };
  /** @param {Place} place */
  const index = ([r, c]) => r * puzzle.cells[0].length + c;
  return {
    kind: "cell",
    name: (place) => cellName(shown, place) + (work.marks[index(place)] ? ", flipped" : ""),
    press: (place) => marked(work, index(place), 1 - work.marks[index(place)]),
  };
}
