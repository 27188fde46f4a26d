// A table on which tiles are freely laid, dragged, turned and removed.

import { holds, roomyFrame } from "../parts/table.js";
import { button } from "../parts/widgets.js";
import { say, word } from "../parts/words.js";

export class Editor {
  /**
   * @param {(tiles: Tile[]) => void} edited is given the new table
   * @param {() => void} changed is told that another tile is held
   */
  constructor(edited, changed) {
    this.edited = edited;
    this.changed = changed;
    this.element = html("div", {});
    this.handsElement = html("div", {});
    this.board = new Board(this.element, say, this, this.handsElement);
    this.turnButton = button("turn", say("board.turn"), () => this.turn());
    this.removeButton = button("remove", word("setup.remove"), () => this.remove());
    /** @type {Frame} */
    this.frame = roomyFrame([]);
    /** @type {Tile[]} */
    this.tiles = [];
    /** @type {Hands} */
    this.hands = { blue: [], green: [] };
    /** @type {Held | undefined} */
    this.held = undefined;
    /** @type {Partial<Scene>} what the server has said of the table */
    this.remarks = {};
    /** @type {{colour?: Colour, cell?: Cell} | undefined} what to hold once the edit in hand is shown */
    this.after = undefined;
  }

  /**
   * Shows a table. The frame stays as it is while the table is edited, so that no cell moves.
   * @param {Tile[]} tiles
   * @param {Hands} hands
   */
  set(tiles, hands) {
    const { colour, cell } = this.after ?? this.holding();
    const unlike = tiles.filter((tile) => !this.tiles.some((old) => old.cell === tile.cell)).length;
    if (!holds(this.frame, tiles, 0) || (!this.after && (unlike > 1 || tiles.length === 0))) this.frame = roomyFrame(tiles);
    [this.tiles, this.hands, this.remarks, this.after] = [tiles, hands, {}, undefined];
    // Plain tiles are all alike, so the next one is picked up at once.
    const slot = colour ? hands[colour].lastIndexOf("") : -1;
    this.held = colour && slot >= 0 ? { colour, slot, strokes: "" } : tiles.find((tile) => tile.cell === cell);
    this.draw();
  }

  /** Returns what to hold next so as to go on as now. */
  holding() {
    return this.held?.cell ? { cell: this.held.cell } : { colour: this.held?.colour ?? "blue" };
  }

  draw() {
    const { tiles, hands, held, frame } = this;
    this.board.show({ ...this.remarks, tiles, hands, held, frame, movable: tiles.map((tile) => tile.cell), usable: COLOURS });
    enable(this.turnButton, held && turned(held.strokes) !== held.strokes);
    enable(this.removeButton, held?.cell);
  }

  /** Gives the tiles room all round. */
  centre() {
    this.frame = roomyFrame(this.tiles);
    this.hold(this.held);
  }

  /** Says what to do now. */
  prompt() {
    const { held, tiles } = this;
    if (held?.cell) return word(turned(held.strokes) === held.strokes ? "setup.prompt.move" : "setup.prompt.move-or-turn");
    const leftToLay = [...this.hands.blue, ...this.hands.green].some((face) => face !== null);
    if (leftToLay && !held?.strokes && !holds(this.frame, tiles, 1)) return word("setup.prompt.centre");
    if (held) return word(turned(held.strokes) === held.strokes ? "setup.prompt.lay" : "setup.prompt.lay-or-turn", { colour: word("setup.colour." + held.colour) });
    return word(tiles.length ? "setup.prompt.pick" : "setup.prompt.pick-from-hand");
  }

  /** @param {Held | undefined} tile */
  hold(tile) {
    this.held = tile;
    this.draw();
    this.changed();
  }

  /**
   * Picks up the next tile of a hand.
   * @param {Colour} colour
   */
  holdNext(colour) {
    const tiles = this.hands[colour].flatMap((strokes, slot) => (strokes === null ? [] : [{ colour, slot, strokes }]));
    const after = this.held?.colour === colour ? (this.held.slot ?? -1) : -1;
    this.hold(tiles.find((tile) => tile.slot > after) ?? tiles[0]);
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { held } = this;
    const tile = this.tiles.find((other) => other.cell === cell);
    const replaces = held && !held.cell && held.strokes;
    if (held?.cell === cell) this.again(held);
    else if (held && (!tile || replaces)) this.drop(held, cell);
    else this.hold(tile);
  }

  /** @param {Held} tile */
  pickFromHand(tile) {
    if (tile === this.held && tile.strokes) this.again(tile);
    else this.hold(tile);
  }

  /**
   * A second press on the tile that is held turns it, or else lets it go.
   * @param {Held} tile
   */
  again(tile) {
    if (turned(tile.strokes) === tile.strokes) this.hold(undefined);
    else this.turn();
  }

  /** @param {Held} tile */
  lift(tile) {
    this.hold(tile);
  }

  /**
   * Puts a tile on a cell, or back in its hand. A tile that lies there takes its old place.
   * @param {Held} tile
   * @param {Cell | undefined} cell
   */
  drop(tile, cell) {
    if (cell === tile.cell) return;
    const others = this.tiles.flatMap((other) => {
      if (other.cell === cell) return tile.cell ? [{ ...other, cell: tile.cell }] : [];
      return other.cell === tile.cell ? [] : [other];
    });
    const { slot: _, ...laid } = tile;
    this.edit(cell ? [...others, { ...laid, cell }] : others, { colour: tile.cell ? undefined : tile.colour });
  }

  turn() {
    const { held } = this;
    if (!held || turned(held.strokes) === held.strokes) return;
    const strokes = turned(held.strokes);
    if (!held.cell) return this.hold({ ...held, strokes });
    this.edit(this.tiles.map((tile) => (tile.cell === held.cell ? { ...tile, strokes } : tile)), { cell: held.cell });
  }

  /** Removes the tile that is held, or else the one under the keyboard's cursor. */
  remove() {
    const tile = this.held?.cell ? this.held : this.tiles.find(({ cell }) => cell === document.activeElement?.getAttribute("data-cell"));
    if (tile) this.drop(tile, undefined);
  }

  /**
   * @param {Tile[]} tiles
   * @param {{colour?: Colour, cell?: Cell}} after
   */
  edit(tiles, after) {
    this.after = after;
    this.edited(tiles);
  }
}
