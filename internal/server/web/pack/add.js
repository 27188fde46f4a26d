// Adding a position to the pack, from any screen.

import { go, numberOf } from "../parts/address.js";
import { ask, sourceOf } from "../parts/server.js";
import { facts, word } from "../parts/words.js";
import { pack } from "./store.js";

/**
 * Proves a position, and adds it if it is a sound puzzle.
 * @param {Start} start
 * @param {{title?: string, max?: string}} carried
 * @param {import("../parts/status.js").Status} status
 */
export function addToPack(start, { title, max }, status) {
  const n = numberOf(max, 3, 1, facts.max_n);
  const toPack = { name: "to-pack", label: word("pack.see"), press: () => go("pack", {}) };
  status.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  if (pack.kept().length >= facts.max_items) return status.tell(word("pack.full", { n: facts.max_items }), "note", toPack);
  status.run(
    async (task) => {
      /** @type {{puzzle?: PackPuzzle, flaw?: string}} */
      const { puzzle, flaw } = await ask("/workbench/prove", { ...sourceOf(start), title, max: n }, task);
      const toPolish = { name: "to-polish", label: word("solve.to-polish"), press: () => go("polish", { ...start, title, max }) };
      if (!puzzle) status.tell(word("pack.flaw." + (flaw === "cook" ? flaw : "no-puzzle"), { n }), "note", flaw === "cook" ? toPolish : undefined);
      else if (pack.add(puzzle)) status.tell(word("pack.added", { n: pack.kept().length }), "good", toPack);
      else status.tell(word("pack.has-it"), "note", toPack);
    },
    { doing: () => word("pack.proving") },
  );
}
