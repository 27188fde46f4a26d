// The packs that come with the program. Each opens as the page that export writes.

import { thumbnail } from "../parts/table.js";
import { facts, say, word } from "../parts/words.js";

export class Shipped {
  constructor() {
    this.element = html("section", { class: "shipped" });
  }

  show() {
    /** @param {boolean} firstEdition */
    const list = (firstEdition) => html("div", { class: "packs" }, ...facts.packs.filter((one) => one.first_edition === firstEdition).map(card));
    this.element.replaceChildren(
      html("h1", {}, word("home.puzzles.heading")),
      html("p", {}, word("shipped.help")),
      list(false),
      html("h2", {}, word("shipped.first-edition")),
      list(true),
    );
  }
}

/** @param {Facts["packs"][number]} one */
function card({ name, title, introduction, puzzles, position }) {
  const count = say("game.puzzles", { n: puzzles });
  return html(
    "a",
    { class: "card", href: `/packs/${name}?lang=${document.documentElement.lang}`, "data-pack": name },
    thumbnail({ tiles: tilesOf(position) }),
    html("div", {}, html("h3", {}, title), html("p", { class: "aside" }, count), html("p", {}, introduction)),
  );
}
