// The first screen: what the game is, an example, and the four things to do.

import { addressOf } from "./parts/address.js";
import { showRules } from "./parts/rules.js";
import { button, row } from "./parts/widgets.js";
import { word } from "./parts/words.js";

export const EXAMPLE = "simple:g://2G1B/2GBGB/3GB";

export class Home {
  constructor() {
    const won = { tiles: tilesOf("simple:b:4G/1BBG/1BGB/1G/G"), line: ["a5", "b4", "c3", "d2", "e1"] };
    const example = html("a", { class: "button main", id: "example", href: addressOf("solve", { position: EXAMPLE }) }, word("home.example"));
    const jobs = ["puzzles", "setup", "play", "pack"].map((section) =>
      html("a", { class: "card", href: "#" + section }, html("h2", {}, word(`home.${section}.heading`)), html("p", {}, word(`home.${section}.text`))),
    );
    this.element = html(
      "section",
      { class: "home" },
      html(
        "div",
        { class: "welcome" },
        html("h1", {}, word("home.heading")),
        html("p", {}, word("home.game")),
        row(example, button("rules", word("rules"), showRules)),
      ),
      html("figure", {}, picture({ ...won, frame: frameAround(won.tiles, 0) }, false), html("figcaption", {}, word("home.caption"))),
      html("div", { class: "jobs" }, ...jobs),
    );
  }

  show() {}
}
