// Controls whose values the browser keeps from one visit to the next.

import { recall, remember } from "./storage.js";
import { field } from "./widgets.js";
import { word } from "./words.js";

/** @template {Record<string, HTMLInputElement | HTMLSelectElement>} Controls */
export class Form {
  /**
   * @param {string} key what the values are kept under
   * @param {Controls} controls by the name of the field
   * @param {() => void} changed
   */
  constructor(key, controls, changed = () => {}) {
    this.controls = controls;
    const kept = Object(recall(key));
    for (const [name, control] of Object.entries(controls)) {
      control.value = kept[name] ?? control.value;
      control.oninput = control.onchange = () => {
        remember(key, this.values());
        changed();
      };
    }
  }

  values() {
    return Object.fromEntries(Object.entries(this.controls).map(([name, control]) => [name, control.value]));
  }

  /**
   * Lays some controls out, with their labels.
   * @param {...string} rows each names one control, or two to stand side by side
   */
  fields(...rows) {
    const fields = rows.flatMap((row) => row.split(" ").map((name) => field(word("field." + name), this.controls[name], name === row ? "wide" : "")));
    return html("div", { class: "fields" }, ...fields);
  }

  /** Reports whether every value will do. If not, the browser points at one that is wrong. */
  valid() {
    const wrong = Object.values(this.controls).find((control) => !control.checkValidity());
    wrong?.closest("details")?.setAttribute("open", "");
    return !wrong || wrong.reportValidity();
  }
}
