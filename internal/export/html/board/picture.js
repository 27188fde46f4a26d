// Draws a scene, with the shapes that board.go takes from the drawing model.

/** The room for coordinates, above and to the left, in cells. */
const GUTTER = 0.7;

/**
 * @typedef {object} Mark
 * @property {Cell} cell
 * @property {string} kind a class: board.css colours moved, hinted, good, bad and plain
 * @property {string} [label] up to four characters, written on the cell
 * @property {string} [said] what the mark means, for a tooltip and for screen readers
 */
/** @typedef {{from: Cell, to: Cell, kind: string}} Arrow its kind is as for a mark */
/** @typedef {{colour: Colour, strokes: Strokes, cell?: Cell, slot?: number}} Held a tile of the table, or of a hand */
/**
 * What a board shows.
 * @typedef {object} Scene
 * @property {Tile[]} tiles
 * @property {Frame} [frame] by default, two empty cells all round the tiles
 * @property {Hands} [hands]
 * @property {Cell[]} [stranded]
 * @property {Cell[]} [line] the winning line, from one end to the other
 * @property {Cell[][]} [lines] the runs of cells that an idea names, each from one end to the other
 * @property {Cell[]} [cutOff] the cells of the tiles that it says are cut off or pinned
 * @property {Tile[]} [lifted] tiles that have left their cells, shown faintly
 * @property {Mark[]} [marks]
 * @property {Arrow[]} [arrows]
 * @property {Cell[]} [targets] the cells that get a dot
 * @property {Cell[]} [movable] the tiles that can be picked up or dragged
 * @property {Colour[]} [usable] the hands whose tiles can
 * @property {Held} [held]
 */

/** @type {(scene: Scene) => Frame} */
const frameOf = (scene) => scene.frame ?? frameAround(scene.tiles, 2);

/** @type {(id: string, cell: Cell) => SVGElement} */
function shape(id, cell) {
  const [x, y] = placeOf(cell);
  return svg("use", { href: "#" + id, x, y, "data-at": cell });
}

/** @type {(tile: Tile) => SVGElement} */
const tileShape = (tile) => shape(`tile-${tile.colour}-${tile.strokes}`, tile.cell);

/**
 * Returns the picture of a tile that stands alone.
 * @param {Colour} colour
 * @param {Strokes} strokes
 */
function tileIcon(colour, strokes) {
  const tile = { cell: "a1", colour, strokes };
  return svg("svg", { class: "tile-icon", viewBox: "-0.5 -0.5 1 1", "aria-hidden": "true" }, tileShape(tile));
}

/**
 * Returns the picture of a scene, which takes no input.
 * @param {Scene} scene
 * @param {boolean} coordinates
 */
function picture(scene, coordinates = true) {
  const { tiles, stranded = [], line = [], marks = [], arrows = [], targets = [], held } = scene;
  const frame = frameOf(scene);
  const [left, top, right, bottom] = frame;
  const gutter = coordinates ? GUTTER : 0;
  const viewBox = [left - 0.5 - gutter, top - 0.5 - gutter, right - left + 1 + gutter, bottom - top + 1 + gutter].join(" ");
  const labelled = marks.filter((mark) => mark.label);
  return svg(
    "svg",
    { class: "picture", viewBox, "aria-hidden": "true" },
    gridLines(frame),
    ...(coordinates ? coordinatesOf(frame) : []),
    ...[...marks, ...(held?.cell ? [{ cell: held.cell, kind: "held" }] : [])].map(square),
    ...(scene.lines ?? []).flatMap(band),
    ...line.map((cell) => shape("glow", cell)),
    svg("g", { class: "ghost" }, ...(scene.lifted ?? []).map(tileShape)),
    ...targets.filter((cell) => !labelled.some((mark) => mark.cell === cell)).map(dot),
    svg("g", { class: "tiles" }, ...tiles.map(tileShape)),
    ...[...new Set([...stranded, ...(scene.cutOff ?? [])])].map((cell) => shape("stranded", cell)),
    ...winningBars(line),
    ...arrows.filter((arrow) => arrow.from !== arrow.to).map(arrowOf),
    ...labelled.map((mark) => labelOf(mark, tiles.some((tile) => tile.cell === mark.cell))),
  );
}

/** @param {Frame} frame */
function gridLines([left, top, right, bottom]) {
  const d = [
    ...range(left, right + 1).map((col) => `M${col - 0.5} ${top - 0.5}V${bottom + 0.5}`),
    ...range(top, bottom + 1).map((row) => `M${left - 0.5} ${row - 0.5}H${right + 0.5}`),
  ].join("");
  return svg("path", { class: "grid", d });
}

/** @param {Frame} frame */
function coordinatesOf([left, top, right, bottom]) {
  return [
    ...range(left, right).map((col) => svg("text", { class: "coordinate", x: col, y: top - 0.7 }, colName(col))),
    ...range(top, bottom).map((row) => svg("text", { class: "coordinate", x: left - 0.85, y: row + 0.13 }, rowName(row))),
  ];
}

/** @param {Mark} mark */
function square({ cell, kind }) {
  const [col, row] = placeOf(cell);
  return svg("rect", { class: "mark " + kind, x: col - 0.48, y: row - 0.48, width: 0.96, height: 0.96, "data-at": cell });
}

/** @param {Cell[]} cells */
function band(cells) {
  const d = `M${placeOf(cells[0])}L${placeOf(cells[cells.length - 1])}`;
  return [svg("path", { class: "band edge", d }), svg("path", { class: "band", d })];
}

/** @param {Cell} cell */
function dot(cell) {
  const [cx, cy] = placeOf(cell);
  return svg("circle", { class: "dot", cx, cy, r: 0.11 });
}

/**
 * Writes a mark's label in the middle of an empty cell, or in the corner of a tile.
 * @param {Mark} mark
 * @param {boolean} onTile
 */
function labelOf({ cell, kind, label = "" }, onTile) {
  const [col, row] = placeOf(cell);
  const size = Math.min(onTile ? 0.38 : 0.46, 1.3 / label.length);
  const [x, y] = onTile ? [col + 0.47 - 0.3 * size * label.length, row - 0.16] : [col, row + 0.36 * size];
  return svg("text", { class: "label " + kind, x, y, "font-size": size }, label);
}

/** @param {Arrow} arrow */
function arrowOf({ from, to, kind }) {
  const [[x, y], [toX, toY]] = [placeOf(from), placeOf(to)];
  const tip = Math.hypot(toX - x, toY - y) - 0.3;
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
  return svg("path", { class: "arrow " + kind, transform, d: `M0.1 -0.045H${tip - 0.32}V-0.17L${tip} 0L${tip - 0.32} 0.17V0.045H0.1Z` });
}

/**
 * Covers a winning run with bars, which are five cells long.
 * @param {Cell[]} line
 */
function winningBars(line) {
  const [first, second] = line.map(placeOf);
  return line.slice(0, -4).map((cell) => shape(`win-${second[0] - first[0]}-${second[1] - first[1]}`, cell));
}
