"use strict";
// Cells, tiles and moves, spelt as the command line spells them.
// The files of this folder are joined into one script, and share one scope.

/** @typedef {string} Cell such as "d4" or "_a_1" */
/** @typedef {string} Move such as "d4", "d4=hu" or "c3-d4" */
/** @typedef {string} Strokes some of "hvdu", in that order; none under the simple rule */
/** @typedef {"blue" | "green"} Colour */
/** @typedef {{cell: Cell, colour: Colour, strokes: Strokes}} Tile */
/** @typedef {Record<Colour, (Strokes | null)[]>} Hands null is the slot of a tile that has been laid */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Frame columns and rows, where a1 is 0, 0 */

/** @type {Colour[]} */
const COLOURS = ["blue", "green"];

/** @type {(colour: Colour) => Colour} */
const otherColour = (colour) => (colour === "blue" ? "green" : "blue");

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

/** @type {(col: number, row: number) => Cell} */
const cellAt = (col, row) => colName(col) + rowName(row);

/**
 * @param {Cell} cell
 * @returns {[col: number, row: number]}
 */
function placeOf(cell) {
  const [, left, letters = "a", above, digits] = /^(_?)([a-z]+)(_?)(\d+)$/.exec(cell) ?? [];
  const count = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 96, 0);
  return [left ? -count : count - 1, above ? -Number(digits) : Number(digits) - 1];
}

/**
 * Takes a move apart. A tile that is laid or turned goes from its cell to the same cell.
 * @param {Move} move
 */
function partsOf(move) {
  const [cells, strokes = ""] = move.split("=");
  const [from, to = from] = cells.split("-");
  return { from, to, strokes };
}

/** @type {(cell: Cell, strokes: Strokes) => Move} */
const layMove = (cell, strokes) => (strokes ? `${cell}=${strokes}` : cell);

/** @type {(strokes: Strokes) => Strokes} the strokes after a quarter turn */
const turned = (strokes) => [..."hvdu"].filter((_, i) => strokes.includes("vhud"[i])).join("");

/**
 * Returns the tiles of a one-line position that the program wrote.
 * @param {string} position
 * @param {Cell} origin the position's top left cell
 */
function tilesOf(position, origin = "a1") {
  const [left, top] = placeOf(origin);
  /** @type {Tile[]} */
  const tiles = [];
  for (const [row, text] of position.slice(position.lastIndexOf(":") + 1).split("/").entries()) {
    let col = 0;
    for (const [, gap, letter, strokes] of text.matchAll(/(\d+)|([BG])([hvdu]*)/g)) {
      if (letter) tiles.push({ cell: cellAt(left + col, top + row), colour: letter === "B" ? "blue" : "green", strokes });
      col += gap ? Number(gap) : 1;
    }
  }
  return tiles;
}

/**
 * Returns the tiles and hands with one tile laid, moved or turned. It judges nothing.
 * @param {{tiles: Tile[], hands?: Hands}} table
 * @param {Move} move
 * @param {Colour} colour
 * @returns {{tiles: Tile[], hands?: Hands}}
 */
function afterMove({ tiles, hands }, move, colour) {
  const { from, to, strokes } = partsOf(move);
  const taken = tiles.find((tile) => tile.cell === from);
  const played = { cell: to, colour, strokes: taken && from !== to ? taken.strokes : strokes };
  const slot = taken || !hands ? -1 : hands[colour].findLastIndex((face) => face === strokes || face === turned(strokes));
  return {
    tiles: [...tiles.filter((tile) => tile !== taken), played],
    hands: hands && { ...hands, [colour]: hands[colour].map((face, i) => (i === slot ? null : face)) },
  };
}

/**
 * Returns the frame that holds some tiles, or else a1, with a margin of empty cells.
 * @param {Tile[]} tiles
 * @param {number} margin
 * @param {number} [upright] the margin above and below, if it differs
 * @returns {Frame}
 */
function frameAround(tiles, margin, upright = margin) {
  const places = tiles.length ? tiles.map((tile) => placeOf(tile.cell)) : [[0, 0]];
  const [cols, rows] = [0, 1].map((axis) => places.map((place) => place[axis]));
  return [Math.min(...cols) - margin, Math.min(...rows) - upright, Math.max(...cols) + margin, Math.max(...rows) + upright];
}

/**
 * Returns the least frame that holds both a frame and some cells.
 * @param {Frame} frame
 * @param {Cell[]} cells
 */
function frameHolding(frame, cells) {
  return cells.map(placeOf).reduce(([left, top, right, bottom], [col, row]) => /** @type {Frame} */ ([Math.min(left, col), Math.min(top, row), Math.max(right, col), Math.max(bottom, row)]), frame);
}
