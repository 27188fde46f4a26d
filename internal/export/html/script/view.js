// What is on show: the table at one moment, and small helpers for elements.

/**
 * @typedef {object} Scene
 * @property {Tile[]} tiles
 * @property {Face[][]} hands
 * @property {Cell[]} stranded
 * @property {Cell[]} line the winning line
 * @property {Move[]} moves the moves to mark
 */

/**
 * @param {Turn} turn
 * @param {Move[]} moves
 * @returns {Scene}
 */
function sceneOf(turn, moves) {
  return { tiles: turn.tiles, hands: turn.hands, stranded: turn.stranded ?? [], line: [], moves };
}

/**
 * Returns the scene with one tile laid, moved or turned. It judges nothing.
 * @param {Scene} scene
 * @param {Move} move
 * @param {number} colour
 * @returns {Scene}
 */
function sceneAfter(scene, move, colour) {
  const taken = scene.tiles.find((tile) => samePlace(tile, move));
  const tiles = scene.tiles.filter((tile) => tile !== taken);
  tiles.push([move[2], move[3], colour, taken && lifts(move) ? taken[3] : move[4]]);
  const laid = taken ? -1 : scene.hands[colour].findIndex((face) => face.includes(move[4]));
  const hands = scene.hands.map((hand, owner) => hand.filter((_, i) => owner !== colour || i !== laid));
  return { tiles, hands, stranded: [], line: [], moves: [...scene.moves, move] };
}

/** @param {string} id */
function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error("the page has no #" + id);
  return found;
}

/** @typedef {Record<string, string | number>} Attributes */

/**
 * Sets an element's attributes and adds its children. Strings stay text.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => HTMLElement} */
const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => SVGElement} */
const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Places one of the shapes that page.go defines.
 * @param {string} id
 * @param {readonly number[]} place
 */
function shape(id, place = [0, 0]) {
  return svg("use", { href: "#" + id, x: place[0], y: place[1] });
}

/**
 * Returns the picture of a tile that stands alone.
 * @param {number} colour
 * @param {number} strokes
 */
function tileIcon(colour, strokes) {
  return svg("svg", { viewBox: "-0.5 -0.5 1 1", "aria-hidden": "true" }, shape("body-" + colour), shape("strokes-" + strokes));
}

/**
 * Describes a tile to a screen reader.
 * @param {Words} words
 * @param {number} colour
 * @param {number} strokes
 */
function tileLabel(words, colour, strokes) {
  return [words.Players[colour], ...strokeNames(strokes, words.Page.Strokes)].join(", ");
}
