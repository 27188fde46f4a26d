// A table that is being edited. It may break the rules: the server says whether it does.

import { itemsOf, rulesIn, startOf } from "../parts/address.js";
import { inReadingOrder, moverOf, notation, tilesAt, variantOf } from "../parts/table.js";
import { facts } from "../parts/words.js";

/** How far from a1 an address may put a tile. */
const FARTHEST = 100;

/**
 * Besides the table, a draft keeps the choices that do not apply just now, for when they do again.
 * @typedef {object} Draft
 * @property {string} variant
 * @property {Colour} toMove
 * @property {Colour} chosen the player whom the person chose to move
 * @property {(Tile & {hidden?: Strokes})[]} tiles hidden is what a plain tile showed under the advanced rule
 * @property {string} faces
 * @property {string} reading
 */

/**
 * Reads a draft as the workbench writes it, or returns undefined for any other text.
 * @param {Params} params
 * @returns {Draft | undefined}
 */
export function draftOf(params) {
  const { position, origin, tiles: faces = params.faces ?? "", lone_tile } = startOf(params);
  const shape = /^(simple:[bg]:(\d{0,2}[BG]|\/)*|advanced:[bg]:(\d{0,2}[BG](?=[hvdu])h?v?d?u?|\/)*) _?[a-z]+_?[1-9]\d*$/;
  const hidden = itemsOf(params.hidden).map((strokes) => /^h?v?d?u?/.exec(strokes)?.[0]);
  const tiles = shape.test(`${position} ${origin ?? "a1"}`) ? tilesAt({ position, origin }).map((tile, i) => ({ ...tile, hidden: hidden[i] })) : undefined;
  if (!tiles || Math.max(tiles.length, ...frameAround(tiles, 0).map(Math.abs)) > FARTHEST) return undefined;
  const [toMove, reading] = [moverOf(position), lone_tile === "next-turn" ? lone_tile : "now"];
  return { variant: variantOf(position), toMove, chosen: COLOURS.find((colour) => colour === params.chosen) ?? toMove, tiles, faces, reading };
}

/** @type {(draft: Draft) => Start} */
export const startOfDraft = ({ variant, toMove, tiles, faces, reading }) => ({ ...notation(variant, toMove, tiles), ...rulesIn(variant, faces, reading) });

/** @type {(draft: Draft) => Params} all that draftOf reads */
export const paramsOf = (draft) => ({
  ...startOfDraft(draft),
  chosen: draft.chosen === draft.toMove ? undefined : draft.chosen,
  hidden: inReadingOrder(draft.tiles).map((tile) => tile.hidden).join().replace(/,+$/, ""),
  faces: draft.variant === "simple" ? draft.faces : undefined,
});

/** @type {(draft: Draft) => object} a draft as a request holds it */
export const requestOf = ({ variant, toMove, tiles, faces, reading }) => ({
  variant,
  to_move: toMove,
  on_table: tiles.map(({ cell, colour, strokes }) => ({ colour, laid: layMove(cell, strokes) })),
  ...rulesIn(variant, faces, reading),
});

/**
 * Returns what is not on the table, and the tiles on it that no hand held.
 * @param {Pick<Draft, "variant" | "tiles">} draft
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
 * Returns the tiles where they lie, under another rule. Those that have never had strokes take the faces that are left.
 * @param {Draft} draft
 * @param {string} variant
 */
export function underRule({ tiles, faces }, variant) {
  if (variant === "simple") return tiles.map((tile) => ({ ...tile, strokes: "", hidden: tile.strokes }));
  const shown = tiles.map(({ cell, colour, hidden }) => ({ cell, colour, strokes: hidden ?? "" }));
  const { hands } = handsOf({ variant, tiles: shown }, faces.match(/(?=[hvdu])h?v?d?u?/g) ?? facts.faces);
  const left = { blue: hands.blue.filter(Boolean), green: hands.green.filter(Boolean) };
  return shown.map((tile) => ({ ...tile, strokes: tile.strokes || (left[tile.colour].shift() ?? facts.faces[0]) }));
}
