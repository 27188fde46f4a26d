"use strict";
// The page's data, as data.go writes it, and how to look a move up in it.
// The files of this folder are joined into one script, and share one scope.

/** @typedef {[col: number, row: number]} Cell */
/** @typedef {[col: number, row: number, colour: number, strokes: number]} Tile */
/** @typedef {[fromCol: number, fromRow: number, toCol: number, toRow: number, strokes: number]} Move */
/** @typedef {[strokes: number, turned: number]} Face */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Frame */
/** @typedef {{from?: Cell, strokes: number, to: number[], turn: number}} Pickable */
/** @typedef {{right?: boolean, reply?: Move[], stranded?: Cell[], line?: Cell[], next?: number}} Outcome */
/** @typedef {{text: string, cells?: Cell[]}} Hint */
/**
 * A position with the player to move.
 * @typedef {object} Turn
 * @property {number} left
 * @property {Tile[]} tiles
 * @property {Face[][]} hands
 * @property {Cell[]} [stranded]
 * @property {Cell[]} cells
 * @property {Pickable[]} picks
 * @property {Outcome[]} outcomes
 * @property {Hint[]} hints
 * @property {Move} best
 */
/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} heading
 * @property {string} task
 * @property {string} caption
 * @property {number} difficulty
 * @property {number} player
 * @property {Frame} frame
 * @property {Turn[]} nodes
 */
/**
 * @typedef {"Progress" | "MarkSolved" | "MarkSeen" | "ForgetAsk" | "Lay" | "ChooseAndLay" | "Move" | "MoveOrTurn"
 *   | "MustBringBack" | "Selected" | "NotThere" | "NotThatTile" | "ChooseFirst" | "Good" | "Replied" | "RepliedTwice"
 *   | "MoveAgain" | "OneMoveLeft" | "MovesLeft" | "Refuted" | "Loses" | "NoLine" | "NoWinAfter" | "Solved" | "Shown"
 *   | "Empty" | "Playable"} Sentence
 */
/**
 * @typedef {object} Words
 * @property {string[]} Players
 * @property {string[]} Hands
 * @property {string} Difficulty
 * @property {string} Stranded
 * @property {Record<Sentence, string> & {Strokes: string[]}} Page
 */
/** @typedef {{words: Words, puzzles: Puzzle[]}} Book */

/**
 * @param {string} packed JSON, gzipped, in base 64
 * @returns {Promise<Book>}
 */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * Replaces the names in braces in a sentence.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Reports whether two cells or tiles are in the same place.
 * @param {readonly number[]} a
 * @param {readonly number[]} b
 */
function samePlace(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/** @type {(move: Move) => Cell} */
const sourceOf = (move) => [move[0], move[1]];
/** @type {(move: Move) => Cell} */
const targetOf = (move) => [move[2], move[3]];
/** @type {(move: Move) => boolean} */
const lifts = (move) => !samePlace(sourceOf(move), targetOf(move));

/**
 * Returns what comes of a move, or undefined if it is not legal.
 * @param {Turn} turn
 * @param {Move} move
 * @returns {Outcome | undefined}
 */
function outcomeOf(turn, move) {
  const pick = turn.picks.find((p) => (p.from ? samePlace(p.from, move) : p.strokes === move[4]));
  if (!pick) return undefined;
  if (pick.from && !lifts(move)) return turn.outcomes[pick.turn];
  return turn.outcomes[pick.to[turn.cells.findIndex((cell) => samePlace(cell, targetOf(move)))]];
}

/** @param {number} col */
function colName(col) {
  let name = "";
  for (let count = col < 0 ? -col : col + 1; count > 0; count = Math.floor((count - 1) / 26)) {
    name = String.fromCharCode(97 + ((count - 1) % 26)) + name;
  }
  return col < 0 ? "_" + name : name;
}

/** @type {(row: number) => string} */
const rowName = (row) => (row < 0 ? "_" + -row : String(row + 1));
/** @type {(cell: Cell) => string} */
const cellName = (cell) => colName(cell[0]) + rowName(cell[1]);
/** @type {(strokes: number, names: string[]) => string[]} */
const strokeNames = (strokes, names) => names.filter((_, bit) => strokes & (1 << bit));

/** @param {Move} move */
function moveName(move) {
  const target = cellName(targetOf(move));
  if (lifts(move)) return cellName(sourceOf(move)) + "-" + target;
  return move[4] ? target + "=" + strokeNames(move[4], [..."hvdu"]).join("") : target;
}
