// Keeping a position, from any screen: in the pack, or as a file of its own.

import { go, numberOf } from "../parts/address.js";
import { ask } from "../parts/server.js";
import { download, fileName } from "../parts/widgets.js";
import { facts, word } from "../parts/words.js";
import { pack } from "./store.js";

/** @typedef {(start: Start, carried: {title?: string, max?: string}, status: import("../parts/status.js").Status) => void} Keep */

/** @type {Keep} proves a position, and adds it if it is a sound puzzle */
export const addToPack = (start, { title, max }, status) => {
  const n = numberOf(max, 3, 1, facts.max_n);
  const toPack = { name: "to-pack", label: word("pack.see"), press: () => go("pack", {}) };
  status.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  status.run(
    async (task) => {
      /** @type {{added?: boolean, puzzles: number, flaw?: string, keys?: Move[]}} */
      const { added, puzzles, flaw, keys } = await ask("pack/add", { ...start, title, max: n }, task);
      const toPolish = { name: "to-polish", label: word("solve.to-polish"), press: () => go("polish", { ...start, title, max, keys: keys?.slice(0, 12) }) };
      if (flaw) status.tell(word("pack.flaw." + (flaw === "cook" ? flaw : "no-puzzle"), { n }), "note", flaw === "cook" ? toPolish : undefined);
      else status.tell(word(added ? "pack.added" : "pack.has-it", { n: puzzles }), added ? "good" : "note", toPack);
      if (added) pack.grown();
    },
    { doing: () => word("pack.proving") },
  );
};

/** @type {Keep} downloads a puzzle file, whose cells have the names on show */
export const saveFile = (start, { title, max }, status) => {
  status.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  status.run(
    async (task) => {
      /** @type {{id: string, text: string, sound: boolean}} */
      const { id, text, sound } = await ask("file", { ...start, title, max: numberOf(max, 3, 1, facts.max_n) }, task);
      const name = fileName(title ?? "", id) + ".yaml";
      download(name, text);
      status.tell(word(sound ? "download.saved" : "download.saved-bare", { name }), "good");
    },
    { doing: () => word("pack.proving") },
  );
};
