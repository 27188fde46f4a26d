// Buttons and form fields.

import { facts, say, word } from "./words.js";

/**
 * @param {string} name what a test or a style calls it
 * @param {string} label
 * @param {() => void} press
 * @param {Attributes} attributes
 */
export function button(name, label, press, attributes = {}) {
  const element = html("button", { type: "button", name, ...attributes }, label);
  element.onclick = () => element.ariaDisabled !== "true" && press();
  return element;
}

/** @type {(name: string, sign: string, label: string, press: () => void) => HTMLElement} */
export const signButton = (name, sign, label, press) => button(name, sign, press, { class: "sign", title: label, "aria-label": label });

/** @type {(...children: Node[]) => HTMLElement} */
export const row = (...children) => html("div", { class: "row" }, ...children);

/** @type {(...children: Node[]) => HTMLElement} a row of lesser buttons, which lead away from what is on the table */
export const actions = (...children) => html("div", { class: "row actions" }, ...children);

/** @type {(label: string, control: Node, kind?: string) => HTMLElement} */
export const field = (label, control, kind = "") => html("label", { class: "field " + kind }, html("span", {}, label), control);

/**
 * @param {string} name
 * @param {[string | number, string][]} options each value with its label
 * @param {string | number} [usual] the value to start with, if not the first
 */
export function select(name, options, usual) {
  return build(document.createElement("select"), { name }, options.map(([value, label]) => new Option(label, String(value), false, value === usual)));
}

/** @type {(summary: string, ...content: Node[]) => HTMLDetailsElement} */
export const folded = (summary, ...content) => build(document.createElement("details"), {}, [html("summary", {}, summary), ...content]);

/** @type {(name: string, attributes?: Attributes) => HTMLInputElement} */
export const input = (name, attributes = {}) => build(document.createElement("input"), { name, type: "text", autocomplete: "off", ...attributes });

/** @type {(name: string, values: string[]) => HTMLSelectElement} a choice whose labels are the messages choice.NAME.VALUE */
export const choice = (name, values) => select(name, values.map((value) => [value, word(`choice.${name}.${value}`)]));

export const variantChoice = () => select("variant", ["simple", "advanced"].map((variant) => [variant, say("game.variant." + variant)]));
export const readingChoice = () => choice("lone_tile", ["now", "next-turn"]);
export const depthChoice = () => selfNamed(select("max", range(1, facts.max_n).map((n) => [n, word("depth", { n })])));

/** @type {(list: HTMLSelectElement) => HTMLSelectElement} a list whose options say what it is, so that only a screen reader needs its label */
export const selfNamed = (list) => build(list, { "aria-label": word("field." + list.name), title: word("field." + list.name) });

/**
 * Shows a dialog with a heading and a way out. It is removed when it closes.
 * @param {string} heading
 * @param {...Node} content
 */
export function openDialog(heading, ...content) {
  const dialog = document.createElement("dialog");
  const close = signButton("close", "×", word("close"), () => dialog.close());
  build(dialog, { "aria-label": heading }, [html("div", { class: "heading" }, html("h2", {}, heading), close), ...content]);
  const closed = new AbortController();
  addEventListener("hashchange", () => dialog.close(), closed);
  dialog.addEventListener("close", () => {
    closed.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Says something at the top of the page, whatever the screen, or with no text takes that away.
 * @param {string} text
 */
export function notify(text = "") {
  byId("notice").replaceChildren(html("p", {}, text), signButton("dismiss", "×", word("close"), () => notify()));
  byId("notice").hidden = !text;
}

/** @type {(title: string, usual: string) => string} a title as any system takes it for a file's name */
export const fileName = (title, usual) => title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60).replace(/^-|-$/g, "") || usual;

/**
 * Hands a file to the browser to save.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
