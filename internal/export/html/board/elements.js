// Small helpers for elements and words.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Record<string, string | Record<string, string>>} Messages by id, as package locale sends them */
/** @typedef {(id: string, values?: Record<string, string | number>) => string} Say gives a message in the person's language */

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/**
 * Sets an element's attributes and adds its children. Strings stay text.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function build(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => HTMLElement} */
const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => SVGElement} */
const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id */
function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error("the page has no #" + id);
  return found;
}

/**
 * Greys a button out. Unlike a disabled one, it keeps the keyboard's focus.
 * @param {HTMLElement} element
 * @param {unknown} enabled
 */
function enable(element, enabled) {
  element.ariaDisabled = String(!enabled);
}

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/**
 * Returns the function that fills in messages. The value n chooses the plural form.
 * @param {Messages} messages
 * @returns {Say}
 */
function sayer(messages) {
  const plurals = new Intl.PluralRules(document.documentElement.lang);
  return (id, values = {}) => {
    const message = messages[id];
    if (!message) throw new Error("there is no message " + id);
    const form = typeof message === "string" ? message : (message[plurals.select(Number(values.n))] ?? message.other);
    return form.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  };
}

/**
 * Describes a tile to a screen reader.
 * @param {Say} say
 * @param {Colour} colour
 * @param {Strokes} strokes
 */
function tileLabel(say, colour, strokes) {
  return [say("game.player." + colour), ...[...strokes].map((stroke) => say("game.stroke." + stroke))].join(", ");
}
