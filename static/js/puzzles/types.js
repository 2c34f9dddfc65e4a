// The shapes of what the server sends. app/board/puzzles/model.py says what the marks mean.

/** @import {Cells, Place, Shapes} from "../board/types.js" */

/**
 * @typedef {{mode: string, cells: Cells, colors: Record<string, number>, fourth: boolean}} Puzzle
 * @typedef {{marks: number[], claim: string, evidence: Place[], checked: boolean, aided: boolean}} Work
 * @typedef {{hints: number, checks: number}} Counts
 *
 * @typedef {object} PlayView
 * @property {{kind: "open" | "wrong" | "solved", headline: string, detail: string}} status
 * @property {string} description
 * @property {Record<string, string>} [layers]
 * @property {string} link
 * @property {string} tally
 *
 * @typedef {{stages: {text: string, layer: string}[], move: string, after: Work, mistake: boolean}} Hint
 *
 * @typedef {object} Setup
 * @property {Puzzle} puzzle
 * @property {Work} work
 * @property {Counts} counts
 * @property {PlayView} view
 * @property {Record<string, string>} routes
 * @property {Shapes} shapes
 */

export {};
