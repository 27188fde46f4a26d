// The first screen: what the game is, an example, and the four things to do.

import { addressOf } from "./parts/address.js";
import { acceptPasting, askForPosition } from "./parts/opener.js";
import { showRules } from "./parts/rules.js";
import { button, row } from "./parts/widgets.js";
import { word } from "./parts/words.js";

export const EXAMPLE = "simple:g://2G1B/2GBGB/3GB";

/** @type {Record<string, Scene>} a small picture for each section */
const EMBLEMS = {
  puzzles: { tiles: tilesOf("G1B/GBG/1B"), marks: [{ cell: "a3", kind: "hinted", label: "?" }] },
  setup: { tiles: tilesOf("BdGhv/1BhvduGu/Gh"), marks: [{ cell: "c3", kind: "good", label: "+2" }] },
  play: { tiles: tilesOf("B/GBG/1GB"), arrows: [{ from: "a2", to: "c1", kind: "moved" }] },
  pack: { tiles: tilesOf("BGB/GBG/B"), marks: [{ cell: "b3", kind: "plain", label: "+" }] },
};

export class Home {
  constructor() {
    const won = { tiles: tilesOf("simple:b:4G/1BBG/1BGB/1G/G"), line: ["a5", "b4", "c3", "d2", "e1"] };
    const example = html("a", { class: "button main", id: "example", href: addressOf("solve", { position: EXAMPLE }) }, word("home.example"));
    const jobs = Object.entries(EMBLEMS).map(([section, scene]) =>
      html(
        "a",
        { class: "card", href: "#" + section },
        picture({ ...scene, frame: [0, 0, 2, 2] }, false),
        html("div", {}, html("h2", {}, word(`home.${section}.heading`)), html("p", {}, word(`home.${section}.text`))),
      ),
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
    acceptPasting(this.element, (given) => askForPosition({}, given));
  }

  show() {}
}
