// What the server put in the page: the words of one language, and its limits.

import { moverOf } from "./table.js";

/** @type {Facts} */
export const facts = JSON.parse(byId("facts").textContent ?? "");

export const say = sayer(facts.messages);

/** @type {Say} a message of the workbench's own */
export const word = (id, values) => say("workbench." + id, values);

/** @type {(colour: Colour) => string} */
export const playerName = (colour) => say("game.player." + colour);

/** @type {(puzzle: Claim) => string} such as "Blue to play and win in 2 moves" */
export const taskOf = ({ position, win_in = 0, save_in }) =>
  say(save_in ? "game.task.save" : "game.task.win", { player: playerName(moverOf(position)), n: save_in ?? win_in });

/**
 * Lists some moves, and counts the rest.
 * @param {Move[]} moves
 */
export function listOf(moves, most = 5) {
  return moves.length > most ? word("and-more", { moves: moves.slice(0, most - 1).join(", "), n: moves.length - most + 1 }) : moves.join(", ");
}

/**
 * Names the rules of a position, where they are not the usual ones.
 * @param {Start} start
 */
export function rulesOf({ position, tiles, lone_tile }) {
  const variant = say(position.startsWith("advanced") ? "game.variant.advanced" : "game.variant.simple");
  return [variant, lone_tile === "next-turn" && say("game.next-turn"), tiles && word("other-faces")].filter(Boolean).join(" · ");
}

/**
 * Names a puzzle's difficulty, and then each of its themes.
 * @param {number | undefined} difficulty
 * @param {string[]} themes
 */
export function gradeOf(difficulty, themes = []) {
  return [...(difficulty ? [say("game.difficulty", { n: difficulty })] : []), ...themes.map((theme) => facts.themes[theme] ?? theme)];
}
