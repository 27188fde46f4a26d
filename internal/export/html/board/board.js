// The table: a picture, under a grid of cells that take clicks, taps, drags and keys.
// It knows no rules. It shows a scene, and tells a listener what the person does.

const SLIDE_MS = 220;

/** @type {Record<string, [number, number] | undefined>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Listener
 * @property {(cell: Cell) => void} [pick] a click, a tap, Enter or Space on any cell
 * @property {(tile: Held) => void} [pickFromHand] the same on a tile of a usable hand
 * @property {(tile: Held) => void} [lift] a drag has begun
 * @property {(tile: Held, cell: Cell | undefined) => void} [drop] it has ended, on a cell or off the table
 */

class Board {
  /**
   * @param {HTMLElement} table the element to fill
   * @param {Say} say
   * @param {Listener} listener
   * @param {HTMLElement} [hands] the element to fill with the hands, if they are wanted
   */
  constructor(table, say, listener, hands) {
    this.table = table;
    this.say = say;
    this.listener = listener;
    /** @type {Scene} */
    this.scene = { tiles: [] };
    /** @type {Frame} */
    this.frame = [0, 0, -1, -1];
    /** @type {Map<Cell, HTMLElement>} */
    this.cells = new Map();
    /** The cell that Tab reaches. */
    this.cursor = "";
    this.picture = svg("svg", {});
    this.ghost = svg("g", { class: "ghost" });
    this.grid = html("div", { class: "cells", role: "grid", "aria-label": say("board.table") });
    this.sheet = html("div", { class: "sheet" }, this.picture, this.grid);
    this.hands = hands && new HandRack(hands, this);
    table.classList.add("board");
    table.replaceChildren(this.sheet);
  }

  /**
   * @param {Scene} scene
   * @param {Move} [played] a move that the scene already holds, to animate
   */
  show(scene, played) {
    this.scene = scene;
    if (String(frameOf(scene)) !== String(this.frame)) this.layOut(frameOf(scene));
    const next = picture(scene);
    this.ghost.replaceChildren();
    next.append(this.ghost);
    this.picture.replaceWith(next);
    this.picture = next;
    this.describe();
    this.hands?.show(scene);
    if (played) this.animate(played);
  }

  /** Gives the keyboard to the table. */
  focus() {
    this.cells.get(this.cursor)?.focus({ preventScroll: true });
  }

  /** @param {Frame} frame */
  layOut(frame) {
    const [left, top, right, bottom] = (this.frame = frame);
    const hadFocus = this.grid.contains(document.activeElement);
    this.sheet.style.setProperty("--across", String(right - left + 1 + GUTTER));
    this.sheet.style.setProperty("--down", String(bottom - top + 1 + GUTTER));
    this.sheet.style.setProperty("--gutter", String(GUTTER));
    this.cells.clear();
    this.grid.replaceChildren(
      ...range(top, bottom).map((row) => html("div", { role: "row" }, ...range(left, right).map((col) => this.newCell(col, row)))),
    );
    this.moveCursor(hadFocus && this.cells.has(this.cursor) ? this.cursor : cellAt((left + right) >> 1, (top + bottom) >> 1));
    if (hadFocus) this.focus();
    // A table too wide for its element is scrolled to where most of the tiles are.
    const cols = this.scene.tiles.map((tile) => placeOf(tile.cell)[0]).sort((a, b) => a - b);
    const share = ((cols[cols.length >> 1] ?? left) - left + 1) / (right - left + 2);
    this.table.scrollLeft = share * this.table.scrollWidth - this.table.clientWidth / 2;
  }

  /**
   * @param {number} col
   * @param {number} row
   */
  newCell(col, row) {
    const cell = cellAt(col, row);
    const element = html("div", { role: "gridcell", tabindex: -1, "data-cell": cell });
    element.onclick = () => {
      this.moveCursor(cell);
      this.listener.pick?.(cell);
    };
    element.onpointerdown = (event) => {
      const tile = this.scene.tiles.find((other) => other.cell === cell);
      if (tile && this.scene.movable?.includes(cell)) followDrag(event, tile, this);
    };
    element.onpointerenter = (event) => event.pointerType === "mouse" && this.preview(cell);
    element.onpointerleave = element.onblur = () => this.preview(undefined);
    element.onkeydown = (event) => {
      const step = ARROW_KEYS[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (step) {
        this.moveCursor(cellAt(col + step[0], row + step[1]));
        this.cells.get(this.cursor)?.focus();
        this.preview(this.cursor);
      } else if (event.key !== "Enter" && event.key !== " ") return;
      else if (!event.repeat) this.listener.pick?.(cell);
      event.preventDefault();
    };
    this.cells.set(cell, element);
    return element;
  }

  /** @param {Cell} cell */
  moveCursor(cell) {
    if (!this.cells.has(cell)) return;
    this.cells.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cells.get((this.cursor = cell))?.setAttribute("tabindex", "0");
  }

  /**
   * Shows faintly the held tile on a cell, if the cell has a dot.
   * @param {Cell | undefined} cell
   */
  preview(cell) {
    const { held, targets } = this.scene;
    const tile = held && cell && targets?.includes(cell) && { ...held, cell };
    this.ghost.replaceChildren(...(tile ? [tileShape(tile)] : []));
  }

  /**
   * Returns the cell under a pointer.
   * @param {PointerEvent} event
   */
  cellUnder({ clientX, clientY }) {
    const element = document.elementFromPoint(clientX, clientY);
    return (this.grid.contains(element) && element?.getAttribute("data-cell")) || undefined;
  }

  /** Tells screen readers, and the mouse pointer, what each cell holds. */
  describe() {
    const { say } = this;
    const { tiles, stranded = [], targets = [], movable = [], marks = [], held } = this.scene;
    for (const [cell, element] of this.cells) {
      const tile = tiles.find((other) => other.cell === cell);
      const said = marks.flatMap((mark) => (mark.cell === cell && mark.said ? [mark.said] : []));
      const parts = [cell, tile ? tileLabel(say, tile.colour, tile.strokes) : say("board.empty"), ...said];
      if (stranded.includes(cell)) parts.push(say("board.stranded"));
      if (targets.includes(cell) || movable.includes(cell)) parts.push(say("board.playable"));
      element.title = said.join("\n");
      element.ariaLabel = parts.join(", ");
      element.ariaSelected = String(held?.cell === cell);
      element.className = movable.includes(cell) ? "movable" : targets.includes(cell) ? "target" : "";
    }
  }

  /** @param {Move} move */
  animate(move) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { from, to } = partsOf(move);
    const [[x, y], [toX, toY]] = [placeOf(from), placeOf(to)];
    const start = from === to ? { opacity: 0 } : { transform: `translate(${x - toX}px, ${y - toY}px)` };
    this.picture.querySelector(`.tiles > [data-at="${to}"]`)?.animate([{ ...start, offset: 0 }], { duration: SLIDE_MS, easing: "ease-out" });
  }
}
