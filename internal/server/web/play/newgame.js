// Choosing a game to play, or one to review.

import { go, rulesIn, startOf } from "../parts/address.js";
import { FacesField } from "../parts/faces.js";
import { Form } from "../parts/form.js";
import { acceptPasting, askToOpen } from "../parts/opener.js";
import { showRules } from "../parts/rules.js";
import { moverOf, thumbnail } from "../parts/table.js";
import { button, folded, readingChoice, row, select, variantChoice } from "../parts/widgets.js";
import { facts, playerName, rulesOf, word } from "../parts/words.js";

export class NewGame {
  constructor() {
    /** @type {Start | undefined} the position to play from, if it is not the empty table */
    this.from = undefined;
    const levels = range(1, facts.max_level).map((n) => /** @type {[number, string]} */ ([n, word("play.level." + n)]));
    this.faces = new FacesField();
    const controls = {
      level: select("level", [...levels, ["friend", word("play.friend")]], 2),
      you: select("you", COLOURS.map((colour) => [colour, playerName(colour)])),
      first: select("first", COLOURS.map((colour) => [colour, playerName(colour)])),
      variant: variantChoice(),
      lone_tile: readingChoice(),
      tiles: this.faces.text,
    };
    this.form = new Form("game-options", controls, () => this.changed());
    this.more = folded(word("more"), this.form.fields("lone_tile"), this.faces.element);
    this.more.open = !!(controls.tiles.value || controls.lone_tile.selectedIndex);
    this.origin = html("div", { class: "origin" });
    this.element = html(
      "section",
      { class: "two-forms" },
      html(
        "div",
        { class: "card" },
        html("h1", {}, word("play.heading")),
        this.origin,
        this.form.fields("level", "variant", "you first"),
        this.more,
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
      this.form.controls.you.value = moverOf(from.position);
    }
    this.changed();
  }

  changed() {
    const { level, you, first, variant } = this.form.controls;
    you.disabled = level.value === "friend";
    this.faces.show(variant.value);
    for (const part of [first.closest("label"), variant.closest("label"), this.more]) part?.toggleAttribute("hidden", !!this.from);
  }

  begin() {
    if (!this.from && !this.form.valid()) return;
    const { level, you, first, variant, tiles, lone_tile } = this.form.values();
    const empty = { position: `${variant}:${first[0]}:`, ...rulesIn(variant, tiles, lone_tile) };
    const computer = { level, you, seed: crypto.getRandomValues(new Uint16Array(1))[0] };
    go("game", { ...(this.from ?? empty), ...(level === "friend" ? {} : computer) });
  }

  /** @param {Blob} [given] */
  open(given) {
    askToOpen("game", {}, (one) => go("review", { ...startOf(one.start), moves: one.moves, resigned: one.resigned }), given);
  }
}
