// The form that chooses which puzzles to generate.

import { FacesField } from "../parts/faces.js";
import { Form } from "../parts/form.js";
import { choice, folded, input, readingChoice, select, variantChoice } from "../parts/widgets.js";
import { facts, word } from "../parts/words.js";

export class Options {
  constructor() {
    /** @type {(name: string, spans: string[]) => HTMLSelectElement} */
    const spans = (name, values) => select(name, values.map((span) => [span, span ? span.replace("-", "–") : word("any")]));
    this.faces = new FacesField();
    const controls = {
      variant: variantChoice(),
      phase: choice("phase", ["any", "placing", "moving"]),
      goal: choice("goal", ["win", "save"]),
      depth: spans("depth", ["2-3", "2-4", "3-4", ...range(1, facts.max_n).map(String)]),
      difficulty: spans("difficulty", ["", "1-2", "2-4", "3-5", ...range(1, facts.max_difficulty).map(String)]),
      count: input("count", { type: "number", min: 1, max: facts.max_items, value: 10, required: "" }),
      theme: select("theme", [["", word("any")], ...Object.entries(facts.themes)]),
      unique: choice("unique", ["line", "strict", "key"]),
      lone_tile: readingChoice(),
      tiles: this.faces.text,
      seed: input("seed", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: word("pack.new-seed") }),
    };
    this.form = new Form("pack-options", controls, () => this.changed());
    this.element = this.form.fields("variant phase", "goal depth", "difficulty count");
    this.more = folded(word("more"), this.form.fields("theme", "unique", "seed", "lone_tile"), this.faces.element);
    this.more.open = !!(controls.theme.value || controls.seed.value || controls.tiles.value || controls.unique.selectedIndex || controls.lone_tile.selectedIndex);
    this.changed();
  }

  changed() {
    const { unique, variant, goal } = this.form.controls;
    this.faces.show(variant.value);
    unique.disabled = goal.value === "save";
  }

  /** Returns the fields of a request, unless one is wrong. */
  request() {
    if (!this.form.valid()) return undefined;
    const { depth, count, seed, tiles, unique, ...rest } = this.form.values();
    return {
      ...rest,
      ...(rest.goal === "save" ? { save_in: depth } : { win_in: depth, unique }),
      tiles: rest.variant === "advanced" ? tiles : undefined,
      count: Number(count),
      seed: seed ? Number(seed) : undefined,
    };
  }
}
