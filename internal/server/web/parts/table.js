// Notation and frames: where things are drawn, never whether they are legal.

/** The least number of columns and rows on show, and the most that fit a phone. */
const [LEAST_SPAN, PHONE_SPAN] = [9, 15];

/** @type {(cell: Cell, by: readonly number[]) => Cell} */
function shiftCell(cell, [cols, rows]) {
  const [col, row] = placeOf(cell);
  return cellAt(col + cols, row + rows);
}

/** @type {(move: Move, by: readonly number[]) => Move} */
export const shiftMove = (move, by) => move.replace(/_?[a-z]+_?\d+/g, (cell) => shiftCell(cell, by));

/** @type {<T extends Tile>(tiles: T[]) => T[]} row by row, from the left */
export const inReadingOrder = (tiles) => tiles.toSorted((a, b) => placeOf(a.cell)[1] - placeOf(b.cell)[1] || placeOf(a.cell)[0] - placeOf(b.cell)[0]);

/**
 * Writes a table on one line. If it lies left of a1 or above it, an origin keeps its cells' names.
 * @param {string} variant
 * @param {Colour} toMove
 * @param {Tile[]} tiles
 */
export function notation(variant, toMove, tiles) {
  const [left, top] = frameAround(tiles, 0).map((edge) => Math.min(edge, 0));
  let [text, nextCol, nextRow] = ["", left, top];
  for (const tile of inReadingOrder(tiles)) {
    const [col, row] = placeOf(tile.cell);
    if (row > nextRow) nextCol = left;
    text += "/".repeat(row - nextRow) + (col - nextCol || "") + tile.colour[0].toUpperCase() + tile.strokes;
    [nextCol, nextRow] = [col + 1, row];
  }
  return { position: `${variant}:${toMove[0]}:${text}`, origin: left || top ? cellAt(left, top) : undefined };
}

/** @type {(position: string) => string} */
export const variantOf = (position) => position.split(":")[0];

/** @type {(position: string) => Colour} */
export const moverOf = (position) => (position.split(":")[1] === "g" ? "green" : "blue");

/** @type {(table: Start) => Tile[]} */
export const tilesAt = (table) => tilesOf(table.position, table.origin);

/**
 * Returns a step as a position of its own, with its cells' names kept.
 * @param {Start} start
 * @param {Step} step
 * @returns {Start}
 */
export function startAt(start, step) {
  return { ...start, ...notation(variantOf(step.position), step.to_move, tilesAt(step)) };
}

/**
 * Returns a frame with at least two empty cells all round some tiles. It is square, as its box is, unless they spread far.
 * @param {Tile[]} tiles
 * @returns {Frame}
 */
export function roomyFrame(tiles) {
  if (tiles.length === 0) return [0, 0, LEAST_SPAN - 1, LEAST_SPAN - 1];
  const [left, top, right, bottom] = frameAround(tiles, 2);
  const side = Math.min(Math.max(LEAST_SPAN, right - left + 1, bottom - top + 1), PHONE_SPAN);
  /** @type {(first: number, last: number) => number[]} */
  const widen = (first, last) => {
    const span = Math.max(side, last - first + 1);
    const start = Math.max(first - ((span - (last - first + 1)) >> 1), Math.min(first, 0));
    return [start, start + span - 1];
  };
  const [cols, rows] = [widen(left, right), widen(top, bottom)];
  return [cols[0], rows[0], cols[1], rows[1]];
}

/**
 * Reports whether a frame holds some tiles, with a margin of empty cells.
 * @param {Frame} frame
 * @param {Tile[]} tiles
 * @param {number} margin
 */
export function holds(frame, tiles, margin) {
  const [left, top, right, bottom] = frameAround(tiles, margin);
  return tiles.length === 0 || (frame[0] <= left && frame[1] <= top && frame[2] >= right && frame[3] >= bottom);
}

/**
 * Returns a small square picture of a table.
 * @param {Scene} scene
 */
export function thumbnail(scene) {
  const [left, top, right, bottom] = frameAround([...scene.tiles, ...(scene.marks ?? []).map(({ cell }) => ({ ...scene.tiles[0], cell }))], 1);
  const span = Math.max(right - left, bottom - top);
  const [x, y] = [left - ((span - right + left) >> 1), top - ((span - bottom + top) >> 1)];
  return html("div", { class: "thumbnail" }, picture({ ...scene, frame: [x, y, x + span, y + span] }, false));
}
