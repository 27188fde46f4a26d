// The form that chooses which puzzles to generate.

import { recall, remember } from "../parts/storage.js";
import { choice, facesInput, field, input, readingChoice, select, variantChoice } from "../parts/widgets.js";
import { facts, word } from "../parts/words.js";

export class Options {
  constructor() {
    /** @type {(name: string, spans: string[]) => HTMLSelectElement} */
    const spans = (name, values) => select(name, values.map((span) => [span, span ? span.replace("-", "–") : word("any")]));
    const usual = {
      variant: variantChoice(),
      phase: choice("phase", ["any", "placing", "moving"]),
      goal: choice("goal", ["win", "save"]),
      depth: spans("depth", ["2-3", "2-4", "3-4", ...range(1, facts.max_n).map(String)]),
      difficulty: spans("difficulty", ["", "1-2", "2-4", "3-5", ...range(1, facts.max_difficulty).map(String)]),
      count: input("count", { type: "number", min: 1, max: facts.max_items, value: 10, required: "" }),
    };
    const rare = {
      theme: select("theme", [["", word("any")], ...Object.entries(facts.themes)]),
      unique: choice("unique", ["line", "strict", "key"]),
      lone_tile: readingChoice(),
      tiles: facesInput(),
      seed: input("seed", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: word("pack.new-seed") }),
    };
    this.controls = { ...usual, ...rare };
    const chosen = Object(recall("pack-options"));
    for (const [name, control] of Object.entries(this.controls)) control.value = chosen[name] ?? control.value;
    /** @type {(controls: Record<string, HTMLElement>) => HTMLElement} */
    const fields = (controls) =>
      html("div", { class: "fields" }, ...Object.entries(controls).map(([name, control]) => field(word("field." + name), control, name in rare ? "wide" : "")));
    this.element = build(document.createElement("form"), {}, [fields(usual)]);
    this.more = html("details", {}, html("summary", {}, word("pack.more")), fields(rare));
    for (const part of [this.element, this.more]) part.onchange = () => this.changed();
    this.changed();
  }

  values() {
    return Object.fromEntries(Object.entries(this.controls).map(([name, control]) => [name, control.value]));
  }

  changed() {
    const { tiles, unique, variant, goal } = this.controls;
    tiles.disabled = variant.value !== "advanced";
    unique.disabled = goal.value === "save";
    remember("pack-options", this.values());
  }

  /** Returns the fields of a request, or undefined once the browser has pointed at a wrong one. */
  request() {
    if (!Object.values(this.controls).every((control) => control.reportValidity())) return undefined;
    const { depth, count, seed, tiles, unique, ...rest } = this.values();
    return {
      ...rest,
      ...(rest.goal === "save" ? { save_in: depth } : { win_in: depth, unique }),
      tiles: rest.variant === "advanced" ? tiles : undefined,
      count: Number(count),
      seed: seed ? Number(seed) : undefined,
    };
  }
}
