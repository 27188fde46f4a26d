// A puzzle of the pack, with what can be done to it.

import { go, maxFor, startOf } from "../parts/address.js";
import { thumbnail } from "../parts/table.js";
import { button, openDialog, row, signButton } from "../parts/widgets.js";
import { gradeOf, rulesOf, say, taskOf, word } from "../parts/words.js";
import { pack } from "./store.js";

const DRAGGED = "application/x-fivefive-puzzle";

export class Card {
  /** @param {PackPuzzle} puzzle */
  constructor(puzzle) {
    const { file, fault, title } = (this.puzzle = puzzle);
    this.number = 0;
    this.heading = html("h3", {});
    this.earlier = signButton("earlier", "←", word("pack.earlier"), () => this.shift(-1, this.earlier));
    this.later = signButton("later", "→", word("pack.later"), () => this.shift(1, this.later));
    const edits = row(this.earlier, this.later, button("drop", word("pack.drop"), () => pack.edit({ drop: [file] })));
    const claims = puzzle.win_in ?? puzzle.save_in;
    const [tryIt, solve] = [
      button("try", word("pack.try"), () => this.tryOut()),
      button("solve", word("pack.solve"), () => go("solve", { ...startOf(puzzle), title, max: maxFor(puzzle) })),
    ];
    enable(tryIt, claims);
    const parts = fault
      ? [html("p", { class: "wrong" }, fault), edits]
      : [
          thumbnail({ tiles: tilesOf(puzzle.position) }),
          html("p", {}, claims ? taskOf(puzzle) : file),
          row(tryIt, solve),
          edits,
          // This comes last, so that the buttons stay put when a taller card arrives.
          html("p", { class: "aside" }, [rulesOf(puzzle), ...gradeOf(puzzle.difficulty, puzzle.themes?.slice(0, 2))].join("\n")),
        ];
    this.element = html("li", { class: "card puzzle", draggable: "true", "data-id": puzzle.id ?? "" }, this.heading, ...parts);
    this.element.ondragstart = (event) => event.dataTransfer?.setData(DRAGGED, file);
    this.element.ondragover = (event) => event.dataTransfer?.types.includes(DRAGGED) && event.preventDefault();
    this.element.ondrop = (event) => event.dataTransfer?.types.includes(DRAGGED) && pack.edit({ move: event.dataTransfer.getData(DRAGGED), to: file });
  }

  /**
   * @param {number} by
   * @param {HTMLElement} pressed
   */
  async shift(by, pressed) {
    await pack.edit({ move: this.puzzle.file, to: pack.listing?.puzzles[this.number - 1 + by].file });
    pressed.focus({ preventScroll: true });
  }

  /**
   * @param {number} number
   * @param {number} count
   */
  update(number, count) {
    this.number = number;
    this.heading.textContent = this.puzzle.title ? `${number}. ${this.puzzle.title}` : say("game.puzzle", { n: number });
    enable(this.earlier, number > 1);
    enable(this.later, number < count);
  }

  /** Opens the puzzle in the page that the pack would be exported as. */
  tryOut() {
    const title = word("pack.trying", { puzzle: this.heading.textContent ?? "" });
    const query = { text: JSON.stringify(this.puzzle), skipped: String(this.number - 1), lang: document.documentElement.lang };
    openDialog(title, html("iframe", { src: "/workbench/try?" + new URLSearchParams(query), title })).classList.add("framed");
  }
}
