// Turns what a person does on a board into one of a list of legal moves.

/** A board's listener, which holds the tile that has been picked up. */
class MoveChooser {
  /**
   * @param {(move: Move, dragged: boolean) => void} play is given the move that is chosen
   * @param {(refusal: string) => void} changed is told to redraw, with a message id if something was refused
   */
  constructor(play, changed) {
    this.play = play;
    this.changed = changed;
    /** @type {Scene} */
    this.table = { tiles: [] };
    /** @type {Colour} */
    this.colour = "blue";
    /** @type {Move[]} */
    this.moves = [];
    /** @type {Held | undefined} */
    this.held = undefined;
  }

  /**
   * Offers a player their legal moves. If the tiles in hand are all alike, one is picked up.
   * @param {Scene} table
   * @param {Colour} colour
   * @param {Move[]} moves
   */
  offer(table, colour, moves) {
    Object.assign(this, { table, colour, moves });
    const hand = this.hand();
    this.held = hand.every((tile) => tile.strokes === hand[0].strokes) ? hand.at(-1) : undefined;
  }

  /** Takes no more input until the next offer. */
  withdraw() {
    this.moves = [];
    this.held = undefined;
  }

  /** @returns {Held[]} the tiles that the player can lay */
  hand() {
    const faces = this.moves.length ? (this.table.hands?.[this.colour] ?? []) : [];
    return faces.flatMap((strokes, slot) => (strokes === null ? [] : [{ colour: this.colour, slot, strokes }]));
  }

  /** Returns the part of a scene that shows what can be done. */
  scene() {
    const { held } = this;
    const placing = this.hand().length > 0;
    const moves = this.moves.map(partsOf);
    const reached = placing ? moves : moves.filter(({ from, to }) => from === held?.cell && to !== from);
    return {
      held,
      targets: [...new Set(reached.map((move) => move.to))],
      movable: placing ? [] : [...new Set(moves.map((move) => move.from))],
      usable: placing ? [this.colour] : [],
    };
  }

  /** Returns the id of the message that says what to do now. */
  prompt() {
    const { held, table } = this;
    if (this.hand().length > 0) return !held ? "board.prompt.pick-from-hand" : this.canTurn() ? "board.prompt.lay-or-turn" : "board.prompt.lay";
    if (held) return this.canTurn() ? "board.prompt.land-or-turn" : "board.prompt.land";
    if (this.scene().movable.every((cell) => table.stranded?.includes(cell))) return "board.prompt.bring-back";
    return this.moves.some((move) => move.includes("=")) ? "board.prompt.move-or-turn" : "board.prompt.move";
  }

  canTurn() {
    const { held } = this;
    if (!held || turned(held.strokes) === held.strokes) return false;
    return !held.cell || this.moves.includes(layMove(held.cell, turned(held.strokes)));
  }

  /** Turns the tile that is held: in the hand that is free, and on the table it is the move. */
  turn() {
    const { held } = this;
    if (!held || !this.canTurn()) return this.refuse(held ? "board.refusal.cannot-turn" : "board.refusal.nothing-held");
    if (held.cell) this.choose(layMove(held.cell, turned(held.strokes)), false);
    else this.hold({ ...held, strokes: turned(held.strokes) });
  }

  putDown() {
    if (this.held) this.hold(undefined);
  }

  /** @param {Cell} cell */
  pick(cell) {
    const held = this.held ?? this.hand().findLast((tile) => !tile.strokes); // plain tiles are all alike
    const tile = this.table.tiles.find((other) => other.cell === cell);
    if (held?.cell === cell) this.putDown();
    else if (tile && this.scene().movable.includes(cell)) this.hold(tile);
    else if (tile && this.hand().length > 0) this.refuse("board.refusal.taken");
    else if (tile) this.refuse(tile.colour === this.colour ? "board.refusal.not-that-tile" : "board.refusal.not-yours");
    else if (held) this.land(held, cell, false);
    else this.refuse("board.refusal.nothing-held");
  }

  /** @param {Held} tile */
  pickFromHand(tile) {
    if (tile === this.held && this.canTurn()) this.turn();
    else this.hold(tile);
  }

  /** @param {Held} tile */
  lift(tile) {
    this.hold(tile);
  }

  /**
   * @param {Held} tile
   * @param {Cell | undefined} cell
   */
  drop(tile, cell) {
    if (tile === this.held && cell && cell !== tile.cell) this.land(tile, cell, true);
  }

  /**
   * @param {Held} tile
   * @param {Cell} cell
   * @param {boolean} dragged
   */
  land(tile, cell, dragged) {
    const move = tile.cell ? `${tile.cell}-${cell}` : layMove(cell, tile.strokes);
    if (this.moves.includes(move)) this.choose(move, dragged);
    else this.refuse("board.refusal.not-there");
  }

  /**
   * @param {Move} move
   * @param {boolean} dragged
   */
  choose(move, dragged) {
    this.withdraw();
    this.play(move, dragged);
  }

  /** @param {Held | undefined} tile */
  hold(tile) {
    this.held = tile;
    this.changed("");
  }

  /** @param {string} why */
  refuse(why) {
    if (this.moves.length > 0) this.changed(why);
  }
}
