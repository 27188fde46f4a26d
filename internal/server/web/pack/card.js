// A puzzle of the pack in hand, with what can be done to it.

import { go, maxFor, startOf } from "../parts/address.js";
import { thumbnail } from "../parts/table.js";
import { button, enable, openDialog, row, signButton } from "../parts/widgets.js";
import { gradeOf, rulesOf, say, taskOf, word } from "../parts/words.js";
import { pack } from "./store.js";

const DRAGGED = "application/x-fivefive-puzzle";

export class Card {
  /** @param {PackPuzzle} puzzle */
  constructor(puzzle) {
    this.id = puzzle.id;
    this.title = puzzle.title;
    const about = [rulesOf(puzzle), ...gradeOf(puzzle.difficulty, puzzle.themes?.slice(0, 2))];
    this.heading = html("h3", {});
    this.earlier = signButton("earlier", "←", word("pack.earlier"), () => this.shift(-1, this.earlier));
    this.later = signButton("later", "→", word("pack.later"), () => this.shift(1, this.later));
    this.dropped = false;
    this.drop = button("drop", "", () => pack.mark((id) => id === this.id, !this.dropped));
    this.element = html(
      "li",
      { class: "card puzzle", draggable: "true", "data-id": puzzle.id },
      this.heading,
      thumbnail({ tiles: tilesOf(puzzle.position) }),
      html("p", {}, taskOf(puzzle)),
      row(
        button("try", word("pack.try"), () => tryOut(puzzle, word("pack.trying", { puzzle: this.heading.textContent ?? "" }))),
        button("solve", word("pack.solve"), () => go("solve", { ...startOf(puzzle), title: puzzle.title, max: maxFor(puzzle) })),
      ),
      row(this.earlier, this.later, this.drop),
      html("p", { class: "aside" }, about.join("\n")), // last, so that the buttons stay put when a taller card arrives
    );
    this.element.ondragstart = (event) => event.dataTransfer?.setData(DRAGGED, this.id);
    this.element.ondragover = (event) => event.dataTransfer?.types.includes(DRAGGED) && event.preventDefault();
    this.element.ondrop = (event) => pack.move(event.dataTransfer?.getData(DRAGGED) ?? "", this.id);
  }

  /**
   * @param {number} by
   * @param {HTMLElement} pressed
   */
  shift(by, pressed) {
    const kept = pack.kept();
    pack.move(this.id, kept[kept.findIndex((entry) => entry.id === this.id) + by].id);
    pressed.focus({ preventScroll: true });
  }

  /**
   * @param {number} place from 1, or 0 if it was dropped
   * @param {number} count
   */
  update(place, count) {
    this.dropped = place === 0;
    this.element.classList.toggle("dropped", this.dropped);
    this.heading.textContent = !place ? word("pack.dropped") : this.title ? `${place}. ${this.title}` : say("game.puzzle", { n: place });
    this.drop.textContent = word(place ? "pack.drop" : "pack.put-back");
    enable(this.earlier, place > 1);
    enable(this.later, place && place < count);
  }
}

/**
 * Opens a puzzle in the page that the pack would be exported as.
 * @param {PackPuzzle} puzzle
 * @param {string} title
 */
function tryOut({ text }, title) {
  const src = "/workbench/try?" + new URLSearchParams({ text, lang: document.documentElement.lang });
  openDialog(title, html("iframe", { src, title })).classList.add("framed");
}
