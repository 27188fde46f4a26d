// A field for the nine faces of a set: how many of each picture, or the same as text.

import { input, select } from "./widgets.js";
import { facts, say, word } from "./words.js";

export class FacesField {
  constructor() {
    /** The value, as --tiles takes it. It is empty for the standard set, which has one of each face. */
    this.text = input("tiles", { placeholder: facts.faces.join(","), autocapitalize: "off", spellcheck: "false", "aria-label": word("faces.text") });
    this.counts = facts.faces.map((face) => {
      const count = select("face-" + face, range(0, facts.faces.length).map((n) => [n, "×" + n]));
      count.ariaLabel = [...face].map((stroke) => say("game.stroke." + stroke)).join(", ");
      count.onchange = () => this.recount();
      return count;
    });
    this.total = html("p", { class: "aside" });
    const pictures = facts.faces.map((face, i) => html("label", {}, tileIcon("blue", face), this.counts[i]));
    this.element = html("fieldset", { class: "faces" }, html("legend", {}, word("field.tiles")), html("div", {}, ...pictures), this.total, this.text);
  }

  recount() {
    const counts = this.counts.map((count) => Number(count.value));
    this.text.value = counts.every((n) => n === 1) ? "" : facts.faces.flatMap((face, i) => Array(counts[i]).fill(face)).join(",");
    this.text.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /**
   * Brings the pictures into line with the text. Only the advanced rule has faces.
   * @param {string} variant
   */
  show(variant) {
    const named = this.text.value.toLowerCase().match(/[^\s,;]+/g) ?? facts.faces;
    const sorted = named.map((strokes) => [..."hvdu"].filter((stroke) => strokes.includes(stroke)).join(""));
    for (const [i, face] of facts.faces.entries()) this.counts[i].value = String(sorted.filter((one) => one === face || one === turned(face)).length);
    const wrong = named.length !== facts.faces.length && variant === "advanced";
    this.total.textContent = word(wrong ? "faces.wrong" : this.text.value ? "faces.unusual" : "faces.standard", { n: named.length });
    this.total.classList.toggle("wrong", wrong);
    this.text.setCustomValidity(wrong ? this.total.textContent : "");
    this.element.hidden = variant !== "advanced";
  }
}
