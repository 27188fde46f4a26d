// What has been proved of a position, in words. Each line of play is a button that puts it on the table.

import { moverOf } from "../parts/table.js";
import { button, folded } from "../parts/widgets.js";
import { gradeOf, listOf, playerName, word } from "../parts/words.js";
import { byValue, outlook, valueText } from "./values.js";

/** @typedef {(moves: Move[], at: number, own?: number) => void} Follow */

/**
 * Returns the verdict, and a second sentence that qualifies it.
 * @param {Findings} findings
 * @param {Colour} mover
 * @param {number} max
 */
export function verdictOf({ check, analysis }, mover, max) {
  const player = playerName(mover);
  const keys = check?.keys ?? [];
  if (check?.result === "win") {
    return [outlook({ result: "win", in: check.win_in }, mover, max), word("solve.keys", { n: keys.length, moves: listOf(keys, 4) })];
  }
  if (!analysis) return [word("solve.no-win", { player, n: max }), ""];
  if (analysis.result !== "open") return [outlook(analysis, mover, max), ""];
  const holding = analysis.moves.filter((one) => one.result === "open").map((one) => one.move);
  if (holding.length === analysis.moves.length) return [outlook(analysis, mover, max), word("solve.look-further")];
  return [word("solve.no-win", { player, n: max }), word("solve.holding", { n: holding.length, moves: listOf(holding, 4), max })];
}

/**
 * Says what the verdict is under the other reading of the lone tile, if it is another.
 * @param {Findings} findings
 * @param {Start} start
 * @param {number} max
 */
export function otherReading({ check, save, analysis, other_analysis }, start, max) {
  /** @type {(findings: Findings) => string} */
  const told = (findings) => verdictOf(findings, moverOf(start.position), max).join(" ").replace(word("solve.look-further"), "").trim();
  const other = check?.other_reading ?? save?.other_reading;
  let verdict = other_analysis && told({ analysis: other_analysis }) !== told({ analysis }) ? told({ analysis: other_analysis }) : "";
  if (other?.result === "unknown" && !verdict) return word("solve.other-reading.unknown", { n: other.no_win_within ?? other.no_save_within ?? 0 });
  if (other?.result === "win") verdict = `${told({ check: other })} ${other.unique ? word("level." + other.unique) : ""}`;
  if (other?.result === "none") verdict = other.no_save_within ? word("solve.other-reading.no-save", { n: other.no_save_within }) : told({});
  if (other?.result === "save") verdict = word("solve.holding", { n: 1, moves: String(other.keys), max: other.save_in ?? max }) + (other.holds ? "" : " " + word("solve.proof.fails"));
  return verdict && word("solve.other-reading." + (start.lone_tile === "next-turn" ? "now" : "next-turn"), { verdict });
}

/** @type {(findings: Findings) => MoveValue[]} the values that are known long before those of the other moves */
export const keyValues = ({ check }) => (check?.result === "win" ? (check.keys ?? []).map((move) => ({ move, result: "win", in: check.win_in })) : []);

/**
 * Returns the N of a position where some moves hold and the others lose, if it is one.
 * @param {Findings} findings
 */
export function saveIn({ analysis }) {
  const losses = analysis?.result === "open" ? analysis.moves.filter((one) => one.result === "loss") : [];
  return losses.length ? Math.max(...losses.map((one) => one.in ?? 0)) : undefined;
}

/**
 * Returns the sections of the report by name, in the order in which they are found.
 * @param {Findings} findings
 * @param {Colour} mover
 * @param {number} max
 * @param {Follow} follow
 * @returns {[string, (Node | string)[]][]}
 */
export function sectionsOf({ check, save, lesson, analysis }, mover, max, follow) {
  /** @type {(label: string, moves: Move[], at?: number) => HTMLElement} */
  const line = (label, moves, at = moves.length) => button("line", label, () => follow(moves, at), { class: "line" });
  /** @type {[string, (Node | string)[]][]} */
  const sections = [];
  if (check?.result === "win") {
    const flaws = flawLines(check, line);
    const more = word("solve.duals", { count: flaws.length + (check.more_duals ? "+" : "") });
    const shown = check.unique === "line" ? [folded(more, ...flaws)] : flaws;
    sections.push(["level", [html("p", {}, html("strong", {}, word("level." + check.unique)), " ", word("level-text." + check.unique)), ...shown]]);
  }
  if (lesson) {
    const main = lesson.key.moves ?? [];
    const notes = [{ text: lesson.key.text }, ...(lesson.variations ?? []), ...(lesson.try ? [lesson.try] : [])].map((/** @type {Note} */ { text, moves }) =>
      moves ? line(text, moves, moves[0] === main[0] ? 2 : 1) : text && html("p", {}, text),
    );
    const grade = html("p", { class: "aside" }, gradeOf(lesson.difficulty, lesson.themes).join(" · "));
    sections.push(["variations", [html("p", {}, lesson.idea), line(word("solve.main-line", { moves: main.join(" ") }), main, 1), ...notes, grade]]);
  }
  if (check) {
    const verdicts = [check, ...(save?.result === "save" ? [save] : [])].map(({ result, engine, win_in, save_in, keys = [] }) =>
      word("solve.proof." + result, { n: win_in ?? save_in ?? max, moves: listOf(keys), engine: word("solve.proof." + engine) }),
    );
    if (save?.holds === false) verdicts.push(word("solve.proof.fails"));
    sections.push(["proof", [html("p", {}, verdicts.join(" "), " ", word("solve.proof.values"))]]);
  }
  if (analysis?.threats?.length && check?.result !== "win") {
    const threat = word("solve.threat", { opponent: playerName(otherColour(mover)), n: analysis.threat_in ?? 0, moves: listOf(analysis.threats) });
    sections.push(["threat", [html("p", {}, threat)]]);
  }
  if (analysis) {
    const groups = byValue(analysis.moves).map(({ value, moves }) => {
      const buttons = moves.map((move) => button("line", move, () => follow([move], 1, 1)));
      return folded(word("solve.group", { n: moves.length, value: valueText(value, max) }), html("div", { class: "chips" }, ...buttons));
    });
    sections.push(["moves", groups]);
  }
  return sections;
}

/**
 * @param {Check} check
 * @param {(label: string, moves: Move[], at?: number) => HTMLElement} line
 */
function flawLines({ flaws, keys = [] }, line) {
  const cooks = keys.length > 1 ? keys.slice(0, 6).map((key, i) => line(word(i ? "solve.cook" : "solve.key", { move: key }), [key])) : [];
  const duals = flaws.filter((flaw) => flaw.kind === "dual");
  return [...cooks, ...duals.map(({ after = [], moves = [] }) => line(word("solve.dual", { after: after.join(" "), moves: listOf(moves) }), after))];
}
