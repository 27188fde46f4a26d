// The table: a picture, under a grid of cells that take clicks, taps and keys.

const GUTTER = 0.7;
const SLIDE_MS = 220;

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

class Board {
  /**
   * @param {Words} words
   * @param {(cell: Cell) => void} choose
   */
  constructor(words, choose) {
    this.words = words;
    this.choose = choose;
    /** @type {Frame} */
    this.frame = [0, 0, -1, -1];
    /** @type {Map<string, HTMLElement>} the grid's cells by name */
    this.cells = new Map();
    /** @type {Cell} the cell that Tab reaches */
    this.cursor = [0, 0];
    /** @type {Attempt | undefined} */
    this.attempt = undefined;
    /** @type {Move | undefined} the move that was animated last */
    this.animated = undefined;
    this.ghost = svg("g", { class: "ghost" });
  }

  /** @param {Attempt} attempt */
  show(attempt) {
    const frame = frameAround(attempt.puzzle.frame, attempt.scene.tiles);
    const fresh = attempt !== this.attempt;
    this.attempt = attempt;
    if (fresh) this.cursor = [(frame[0] + frame[2]) >> 1, (frame[1] + frame[3]) >> 1];
    if (fresh || String(frame) !== String(this.frame)) this.layOut(frame);
    this.paint(attempt);
    this.label(attempt);
    const table = byId("table");
    if (fresh) table.scrollLeft = (table.scrollWidth - table.clientWidth) / 2;
  }

  /** @param {Frame} frame */
  layOut(frame) {
    const [left, top, right, bottom] = (this.frame = frame);
    const across = right - left + 1 + GUTTER;
    const down = bottom - top + 1 + GUTTER;
    byId("board").style.cssText = `--across: ${across}; --down: ${down}`;
    byId("picture").setAttribute("viewBox", `${left - 0.5 - GUTTER} ${top - 0.5 - GUTTER} ${across} ${down}`);
    const grid = byId("cells");
    const hadFocus = grid.contains(document.activeElement);
    grid.style.cssText = `left: ${(100 * GUTTER) / across}%; top: ${(100 * GUTTER) / down}%`;
    this.cells.clear();
    grid.replaceChildren(
      ...range(top, bottom).map((row) => html("div", { role: "row" }, ...range(left, right).map((col) => this.newCell([col, row])))),
    );
    this.moveCursor(this.cursor, hadFocus);
  }

  /** @param {Cell} cell */
  newCell(cell) {
    const element = html("div", { role: "gridcell", tabindex: -1, "data-cell": cellName(cell) });
    element.onclick = () => {
      this.moveCursor(cell, false);
      this.choose(cell);
    };
    element.onpointerenter = (event) => event.pointerType === "mouse" && this.preview(cell);
    element.onpointerleave = element.onblur = () => this.ghost.replaceChildren();
    element.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (step) this.moveCursor([cell[0] + step[0], cell[1] + step[1]], true);
      else if (event.key === "Enter" || event.key === " ") this.choose(cell);
      else return;
      event.preventDefault();
    };
    this.cells.set(cellName(cell), element);
    return element;
  }

  /**
   * @param {Cell} cell
   * @param {boolean} focus
   */
  moveCursor([col, row], focus) {
    const [left, top, right, bottom] = this.frame;
    this.cells.get(cellName(this.cursor))?.setAttribute("tabindex", "-1");
    this.cursor = [Math.min(Math.max(col, left), right), Math.min(Math.max(row, top), bottom)];
    const element = this.cells.get(cellName(this.cursor));
    element?.setAttribute("tabindex", "0");
    if (!focus) return;
    element?.focus();
    this.preview(this.cursor);
  }

  /**
   * Shows faintly the tile that would go on a cell.
   * @param {Cell} cell
   */
  preview(cell) {
    this.ghost.replaceChildren();
    const strokes = this.attempt?.held?.strokes;
    if (!this.attempt || strokes === undefined || !this.attempt.targets().some((target) => samePlace(target, cell))) return;
    this.ghost.append(shape("body-" + this.attempt.puzzle.player, cell), shape("strokes-" + strokes, cell));
  }

  /** @param {Attempt} attempt */
  paint(attempt) {
    const { tiles, stranded, line, moves } = attempt.scene;
    const bodies = tiles.map((tile) => shape("body-" + tile[2], tile));
    const strokes = tiles.map((tile) => shape("strokes-" + tile[3], tile));
    const held = attempt.held?.from;
    this.ghost.replaceChildren();
    byId("picture").replaceChildren(
      ...gridAndCoordinates(this.frame),
      ...moves.flatMap((move, i) =>
        [sourceOf(move), targetOf(move)].map((cell) => square(cell, attempt.phase === "refuted" && i === 0 ? "wrong" : "moved")),
      ),
      ...line.map((cell) => shape("glow", cell)),
      ...attempt.hinted().map((cell) => square(cell, "hinted")),
      ...(held ? [square(held, "held")] : []),
      ...attempt.targets().map(([cx, cy]) => svg("circle", { class: "dot", cx, cy, r: 0.1 })),
      ...bodies,
      ...stranded.map((cell) => shape("stranded", cell)),
      ...strokes,
      ...winningBars(line),
      this.ghost,
    );
    const move = attempt.phase === "busy" ? moves.at(-1) : undefined;
    if (move && move !== this.animated) {
      const moved = tiles.findIndex((tile) => samePlace(tile, targetOf(move)));
      for (const part of [bodies[moved], strokes[moved]]) slide(part, move);
    }
    this.animated = move;
  }

  /**
   * Tells screen readers, and the mouse pointer, what each cell holds.
   * @param {Attempt} attempt
   */
  label(attempt) {
    const { words } = this;
    const tiles = new Map(attempt.scene.tiles.map((tile) => [cellName([tile[0], tile[1]]), tile]));
    const stranded = new Set(attempt.scene.stranded.map(cellName));
    const open = new Set([...attempt.targets(), ...attempt.sources()].map(cellName));
    for (const [name, element] of this.cells) {
      const tile = tiles.get(name);
      const parts = [name, tile ? tileLabel(words, tile[2], tile[3]) : words.Page.Empty];
      if (stranded.has(name)) parts.push(words.Stranded);
      if (open.has(name)) parts.push(words.Page.Playable);
      element.setAttribute("aria-label", parts.join(", "));
      element.setAttribute("aria-selected", String(!!attempt.held?.from && cellName(attempt.held.from) === name));
      element.classList.toggle("open", open.has(name));
    }
  }
}

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/**
 * Returns a frame, widened where a tile has no empty cell beyond it.
 * @param {Frame} frame
 * @param {Tile[]} tiles
 */
function frameAround(frame, tiles) {
  return tiles.reduce(
    /** @returns {Frame} */
    ([left, top, right, bottom], [col, row]) => [
      Math.min(left, col - 1),
      Math.min(top, row - 1),
      Math.max(right, col + 1),
      Math.max(bottom, row + 1),
    ],
    frame,
  );
}

/** @type {(cell: Cell, kind: string) => SVGElement} */
const square = ([col, row], kind) => svg("rect", { class: kind, x: col - 0.5, y: row - 0.5, width: 1, height: 1 });

/** @param {Frame} frame */
function gridAndCoordinates([left, top, right, bottom]) {
  const d = [
    ...range(left, right + 1).map((col) => `M${col - 0.5} ${top - 0.5}V${bottom + 0.5}`),
    ...range(top, bottom + 1).map((row) => `M${left - 0.5} ${row - 0.5}H${right + 0.5}`),
  ].join("");
  return [
    svg("path", { class: "grid", d }),
    ...range(left, right).map((col) => svg("text", { x: col, y: top - 0.7 }, colName(col))),
    ...range(top, bottom).map((row) => svg("text", { x: left - 0.85, y: row + 0.13 }, rowName(row))),
  ];
}

/**
 * Covers a winning run with bars, which are five cells long.
 * @param {Cell[]} line
 */
function winningBars(line) {
  return line.slice(0, -4).map((cell) => shape(`win-${line[1][0] - line[0][0]}-${line[1][1] - line[0][1]}`, cell));
}

/**
 * Animates a part of the tile that has just been played.
 * @param {SVGElement} part
 * @param {Move} move
 */
function slide(part, move) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const from = lifts(move) ? { transform: `translate(${move[0] - move[2]}px, ${move[1] - move[3]}px)` } : { opacity: 0 };
  part.animate([{ ...from, offset: 0 }], { duration: SLIDE_MS, easing: "ease-out" });
}
