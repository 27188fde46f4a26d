// Keeping a position, from any screen: in the pack, or as a file of its own.

import { go, numberOf } from "../parts/address.js";
import { ask } from "../parts/server.js";
import { download, fileName } from "../parts/widgets.js";
import { facts, word } from "../parts/words.js";
import { pack } from "./store.js";

/** @typedef {(start: Start, carried: {title?: string, max?: string}, status: import("../parts/status.js").Status) => void} Keep */

/**
 * Proves a position and makes its file, with the work on show.
 * @param {Parameters<Keep>} asked
 * @param {(file: PuzzleFile, task: import("../parts/server.js").Task, max: number) => Promise<void> | void} keep
 */
function withFile([start, { title, max }, status], keep) {
  const n = numberOf(max, 3, 1, facts.max_n);
  status.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  status.run(async (task) => keep(await ask("file", { ...start, title, max: n }, task), task, n), { doing: () => word("pack.proving") });
}

/** @type {Keep} adds a position if it is a sound puzzle */
export const addToPack = (start, carried, status) =>
  withFile([start, carried, status], async ({ id, text, sound, flaws, keys }, task, n) => {
    const toPack = { name: "to-pack", label: word("pack.see"), press: () => go("pack", {}) };
    const toPolish = { name: "to-polish", label: word("solve.to-polish"), press: () => go("polish", { ...start, ...carried, keys: keys?.slice(0, 12) }) };
    if (flaws?.[0]?.kind === "cook") return status.tell(word("pack.flaw.cook"), "note", toPolish);
    if (!sound) return status.tell(word("pack.flaw.no-puzzle", { n }), "note");
    const { added, left_out } = await pack.upload(new Blob([text]), task);
    task.signal?.throwIfAborted();
    const puzzles = pack.listing?.puzzles ?? [];
    if (added.length) status.tell(word("pack.added", { n: puzzles.length }), "good", toPack);
    else status.tell(puzzles.some((one) => one.id === id) ? word("pack.has-it") : String(left_out), "note", toPack);
  });

/** @type {Keep} downloads a puzzle file, whose cells have the names on show */
export const saveFile = (start, carried, status) =>
  withFile([start, carried, status], ({ id, text, sound }) => {
    const name = fileName(carried.title ?? "", id) + ".yaml";
    download(name, text);
    status.tell(word(sound ? "download.saved" : "download.saved-bare", { name }), "good");
  });
