// The values of moves, in words and on the table.

import { playerName, word } from "../parts/words.js";

/** @type {(value: Value) => number} greater is better */
const rank = (value) => ({ win: 100 - (value.in ?? 0), unknown: 1, open: 0, loss: (value.in ?? 0) - 100 })[value.result];

/** @type {(value: Value) => string} */
const signOf = (value) => ({ win: "+" + value.in, loss: "−" + value.in, open: "=", unknown: "?" })[value.result];

/** @type {(value: Value, max: number) => string} such as "wins in 3". It was looked at max moves ahead. */
export const valueText = (value, max) => word("value." + value.result, { n: value.in || max });

/** @type {(moves: MoveValue[]) => MoveValue[]} */
export const bestFirst = (moves) => moves.toSorted((a, b) => rank(b) - rank(a));

/**
 * Says who wins a position, and how soon.
 * @param {Value} value
 * @param {Colour} mover
 * @param {number} max
 */
export function outlook(value, mover, max) {
  return word("outlook." + value.result, { player: playerName(mover), opponent: playerName(otherColour(mover)), n: value.in || max });
}

/**
 * Explains the marks on the table.
 * @param {number} max
 */
export function legend(max) {
  /** @type {Value[]} */
  const samples = [{ result: "win", in: max }, { result: "loss", in: Math.min(max, 2) }, { result: "open" }];
  return samples.map((value) => html("span", {}, html("b", { class: value.result }, signOf(value)), word("legend." + value.result, { n: value.in || max })));
}

/**
 * Gathers the moves of each value, the best first.
 * @param {MoveValue[]} moves
 */
export function byValue(moves) {
  /** @type {Map<number, {value: Value, moves: Move[]}>} */
  const groups = new Map();
  for (const one of bestFirst(moves)) {
    if (!groups.has(rank(one))) groups.set(rank(one), { value: one, moves: [] });
    groups.get(rank(one))?.moves.push(one.move);
  }
  return [...groups.values()];
}

/**
 * Writes on each cell the value of the best move that goes there. Only the quickest wins and
 * rare defences stand out, and only they are written on their tiles too, where a label hides
 * strokes. Once a tile is held, only its own moves count.
 * @param {MoveValue[]} all
 * @param {Held | undefined} held
 * @param {number} max
 */
export function valueMarks(all, held, max) {
  const groups = byValue(all);
  const onlyDefences = groups[0]?.value.result === "open" && groups.length > 1;
  const moving = all.some(({ move }) => move.includes("-"));
  /** @param {Value} value */
  const kindOf = (value) => {
    if (value.result === "win") return rank(value) === rank(groups[0].value) ? "good" : "good faint";
    return value.result === "loss" ? "bad faint" : value.result === "open" && onlyDefences ? "hinted" : "plain faint";
  };
  /** @type {Map<Cell, Mark>} */
  const marks = new Map();
  for (const one of bestFirst(all)) {
    const { from, to, strokes } = partsOf(one.move);
    if (held && (held.cell ? from !== held.cell : strokes !== held.strokes)) continue;
    const faint = kindOf(one).includes("faint");
    if (faint && moving && from === to && !held) continue;
    for (const cell of held || faint ? [to] : [from, to]) {
      if (!marks.has(cell)) marks.set(cell, { cell, kind: kindOf(one), label: signOf(one), said: `${one.move} ${valueText(one, max)}` });
    }
  }
  const few = !held && groups.length > 1 && groups[0].moves.length <= 3;
  const arrows = few ? groups[0].moves.map((move) => ({ ...partsOf(move), kind: kindOf(groups[0].value) })) : [];
  return { marks: [...marks.values()], arrows };
}
