// Choosing a game to play, or one to review.

import { go, startOf } from "../parts/address.js";
import { acceptPasting, askToOpen } from "../parts/opener.js";
import { showRules } from "../parts/rules.js";
import { recall, remember } from "../parts/storage.js";
import { moverOf, thumbnail } from "../parts/table.js";
import { button, field, readingChoice, row, select, variantChoice } from "../parts/widgets.js";
import { facts, playerName, rulesOf, word } from "../parts/words.js";

export class NewGame {
  constructor() {
    /** @type {Start | undefined} the position to play from, if it is not the empty table */
    this.from = undefined;
    const levels = range(1, facts.max_level).map((n) => /** @type {[number, string]} */ ([n, word("play.level." + n)]));
    this.controls = {
      level: select("level", [...levels, ["friend", word("play.friend")]]),
      you: select("you", COLOURS.map((colour) => [colour, playerName(colour)])),
      first: select("first", COLOURS.map((colour) => [colour, playerName(colour)])),
      variant: variantChoice(),
      lone_tile: readingChoice(),
    };
    const chosen = { level: "2", ...Object(recall("game-options")) };
    const fields = Object.entries(this.controls).map(([name, control]) => {
      control.value = chosen[name] ?? control.value;
      control.selectedIndex = Math.max(0, control.selectedIndex);
      control.onchange = () => this.enableControls();
      return field(word("field." + name), control, ["level", "lone_tile", "variant"].includes(name) ? "wide" : "");
    });
    this.origin = html("div", { class: "origin" });
    this.element = html(
      "section",
      { class: "two-forms" },
      html(
        "div",
        { class: "card" },
        html("h1", {}, word("play.heading")),
        this.origin,
        html("div", { class: "fields" }, ...fields),
        row(button("start", word("play.start"), () => this.begin(), { class: "main" }), button("rules", word("rules"), showRules)),
      ),
      html(
        "div",
        { class: "card" },
        html("h1", {}, word("review.heading")),
        html("p", {}, word("review.about")),
        row(button("open", word("review.open"), () => this.open())),
      ),
    );
    acceptPasting(this.element, (given) => this.open(given));
  }

  /** @param {Params} params */
  show(params) {
    const from = (this.from = params.position ? startOf(params) : undefined);
    this.origin.replaceChildren();
    if (from) {
      const about = word("play.from", { rules: rulesOf(from), player: playerName(moverOf(from.position)) });
      this.origin.append(thumbnail({ tiles: tilesOf(from.position.replace(/\d{3,}/g, "")) }), html("p", {}, about, " ", html("a", { href: "#play" }, word("play.from-empty"))));
      this.controls.you.value = moverOf(from.position);
    }
    this.enableControls();
  }

  enableControls() {
    const { level, you, first, variant, lone_tile } = this.controls;
    you.disabled = level.value === "friend";
    for (const control of [first, variant, lone_tile]) control.closest("label")?.toggleAttribute("hidden", !!this.from);
  }

  begin() {
    const chosen = Object.fromEntries(Object.entries(this.controls).map(([name, control]) => [name, control.value]));
    remember("game-options", chosen);
    const empty = { position: `${chosen.variant}:${chosen.first[0]}:`, lone_tile: chosen.lone_tile === "now" ? undefined : chosen.lone_tile };
    const computer = { level: chosen.level, you: chosen.you, seed: crypto.getRandomValues(new Uint16Array(1))[0] };
    go("game", { ...(this.from ?? empty), ...(chosen.level === "friend" ? {} : computer) });
  }

  /** @param {Blob} [given] */
  open(given) {
    askToOpen("game", { lone_tile: "next-turn" }, (one) => go("review", { ...startOf(one), moves: one.moves }), given);
  }
}
