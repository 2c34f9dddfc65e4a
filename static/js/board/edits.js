// Edits give new cells and leave the old ones as they were.

/** @import {Cells, Place} from "./types.js" */

/** @param {string} letter */
const opposite = (letter) => ({ N: "Z", Z: "N" })[letter] ?? letter;

/** @param {Cells} cells @param {Place} place @param {string} letter */
export const withLetter = (cells, [r, c], letter) =>
  cells.map((row, index) => (index === r ? row.slice(0, c) + letter + row.slice(c + 1) : row));

/** An open cell becomes N. @param {Cells} cells @param {Place} place */
export const flipCell = (cells, [r, c]) => withLetter(cells, [r, c], cells[r][c] === "N" ? "Z" : "N");

/** @param {Cells} cells @param {number} r */
export const flipRow = (cells, r) => cells.map((row, index) => (index === r ? row.replace(/./g, opposite) : row));

/** @param {Cells} cells @param {number} c */
export const flipColumn = (cells, c) => cells.map((row) => row.slice(0, c) + opposite(row[c]) + row.slice(c + 1));

/**
 * New rows and columns repeat the last, so growing a board never spoils it.
 * @param {Cells} cells @param {number} rows @param {number} columns
 */
export const resized = (cells, rows, columns) =>
  Array.from({ length: rows }, (_, r) => {
    const row = cells[Math.min(r, cells.length - 1)];
    return row.slice(0, columns).padEnd(columns, row.slice(-1));
  });
