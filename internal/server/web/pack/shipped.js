// The packs that come with the program. Each opens as the page that export writes.

import { thumbnail } from "../parts/table.js";
import { facts, say, word } from "../parts/words.js";

export class Shipped {
  constructor() {
    this.element = html("section", { class: "shipped" });
    for (const type of ["pageshow", "storage"]) addEventListener(type, () => this.element.isConnected && this.show());
  }

  show() {
    this.element.replaceChildren(html("h1", {}, word("home.puzzles.heading")), html("p", {}, word("shipped.help")), html("div", { class: "packs" }, ...facts.packs.map(card)));
  }
}

/** @param {string} key under which the page keeps how far a person has got with a puzzle */
function isSolved(key) {
  try {
    return ["solved", "helped"].includes(localStorage.getItem("fivefive:" + key) ?? "");
  } catch {
    return false;
  }
}

/** @param {Facts["packs"][number]} one */
function card({ name, title, introduction, keys, position }) {
  const solved = keys.filter(isSolved).length;
  const count = solved ? word("shipped.solved", { n: solved, total: keys.length }) : say("game.puzzles", { n: keys.length });
  const bar = html("progress", { value: solved, max: keys.length, "aria-hidden": "true" });
  return html(
    "a",
    { class: "card", href: `/packs/${name}?lang=${document.documentElement.lang}`, "data-pack": name },
    thumbnail({ tiles: tilesOf(position) }),
    html("div", {}, html("h3", {}, title), html("p", { class: "aside" }, count, solved ? bar : ""), html("p", {}, introduction)),
  );
}
