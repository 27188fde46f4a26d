// A table that is being edited. It may break the rules: the server says whether it does.

import { rulesIn } from "../parts/address.js";
import { moverOf, notation, variantOf } from "../parts/table.js";

/** How far from a1 an address may put a tile. */
const FARTHEST = 100;

/** @typedef {{variant: string, toMove: Colour, tiles: Tile[], faces: string, reading: string}} Draft */

/**
 * Reads a position as the workbench writes it, or returns undefined for any other text.
 * @param {Start} start
 * @returns {Draft | undefined}
 */
export function draftOf({ position, tiles: faces = "", lone_tile }) {
  const shape = /^(simple:[bg]:(\d{0,2}[BG]|\/)*|advanced:[bg]:(\d{0,2}[BG](?=[hvdu])h?v?d?u?|\/)*)$/;
  const tiles = shape.test(position) ? tilesOf(position) : undefined;
  if (!tiles || Math.max(tiles.length, ...frameAround(tiles, 0)) > FARTHEST) return undefined;
  return { variant: variantOf(position), toMove: moverOf(position), tiles, faces, reading: lone_tile === "next-turn" ? lone_tile : "now" };
}

/** @type {(draft: Draft) => Start} */
export const startOfDraft = ({ variant, toMove, tiles, faces, reading }) => ({ position: notation(variant, toMove, tiles), ...rulesIn(variant, faces, reading) });

/**
 * Returns what is not on the table, and the tiles on it that no hand held.
 * @param {Draft} draft
 * @param {Strokes[]} faces
 */
export function handsOf({ variant, tiles }, faces) {
  const full = () => faces.map((face) => (variant === "advanced" ? face : ""));
  /** @type {Hands} */
  const hands = { blue: full(), green: full() };
  const extra = tiles.filter(({ colour, strokes }) => {
    const slot = hands[colour].findLastIndex((face) => face === strokes || face === turned(strokes));
    if (slot >= 0) hands[colour][slot] = null;
    return slot < 0;
  });
  return { hands, extra };
}

/**
 * Returns the tiles where they lie, under another rule: bare, or with faces in the order of the hand.
 * @param {Tile[]} tiles
 * @param {string} variant
 * @param {Strokes[]} faces
 */
export function underRule(tiles, variant, faces) {
  const used = { blue: 0, green: 0 };
  return tiles.map((tile) => ({ ...tile, strokes: variant === "advanced" ? faces[used[tile.colour]++ % faces.length] : "" }));
}
