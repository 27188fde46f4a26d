// The layout of a screen that has a table, and a table that shows the steps of a game.

import { holds, roomyFrame, tilesAt, variantOf } from "./table.js";
import { button } from "./widgets.js";
import { rulesOf, say } from "./words.js";

/** A tap this soon after the frame has changed was aimed at where a cell used to be. */
const SETTLE_MS = 400;

/** A new frame has room for this many moves before and after the one on show. */
const NEARBY_MOVES = 10;

/**
 * Lays a screen out: the head above the table on a phone, and both beside it on a wide screen.
 * @param {Node[]} head
 * @param {HTMLElement} table
 * @param {Node[]} panel
 */
export function bench(head, table, panel) {
  return html("section", { class: "bench" }, html("div", { class: "head" }, ...head), html("div", { class: "table" }, table), html("div", { class: "panel" }, ...panel));
}

/** Says what is on the table, and under which rules. */
export class Caption {
  /** @param {...Node} beside a control for the whole screen */
  constructor(...beside) {
    this.heading = html("h1", {});
    this.rules = html("p", { class: "aside" });
    this.element = html("div", { class: "caption" }, html("div", {}, this.heading, this.rules), ...beside);
  }

  /**
   * @param {string} heading
   * @param {Start} start
   */
  show(heading, start) {
    this.heading.textContent = heading;
    this.rules.textContent = rulesOf(start);
  }
}

/**
 * Marks a move: its cell, and an arrow if the tile came from another.
 * @param {Move} move
 * @param {string} kind
 */
export function moveMarks(move, kind) {
  const { from, to } = partsOf(move);
  return { marks: [{ cell: to, kind }], arrows: [{ from, to, kind }] };
}

/** Also lets a move be chosen by its cell alone, while no tile is held. */
class Chooser extends MoveChooser {
  /** @type {Move[]} the moves that can be chosen so, the first for each cell */
  suggested = [];

  /** @param {Cell} cell */
  pick(cell) {
    const free = !this.held && !this.table.tiles.some((tile) => tile.cell === cell);
    const move = free && this.suggested.find((one) => partsOf(one).to === cell && this.moves.includes(one));
    if (move) this.choose(move, false);
    else super.pick(cell);
  }
}

/** A table on which a game is shown, and on which the next move may be chosen. */
export class GameTable {
  /**
   * @param {(move: Move) => void} play
   * @param {(refusal: string) => void} changed is told to draw again, with why a move was refused
   */
  constructor(play, changed) {
    this.element = html("div", {});
    this.hands = html("div", { hidden: "" });
    this.chooser = new Chooser(
      (move, dragged) => {
        this.dragged = dragged;
        play(move);
      },
      (refusal) => changed(refusal && say(refusal) + " "),
    );
    this.board = new Board(this.element, say, this.chooser, this.hands);
    this.turnButton = button("turn", say("board.turn"), () => this.chooser.turn());
    /** @type {Frame | undefined} */
    this.frame = undefined;
    this.framedAt = -Infinity;
    /** @type {Scene} */
    this.scene = { tiles: [] };
    /** @type {Move | undefined} the move that is yet to be animated */
    this.arrived = undefined;
    this.dragged = false;
    /** The number of moves that led to the step on show. */
    this.at = -1;
    dropDoubleTaps(this.element);
    this.element.addEventListener("click", (event) => event.timeStamp - this.framedAt < SETTLE_MS && event.stopPropagation(), true);
  }

  /**
   * Clears the table for another game.
   * @param {Frame} [frame] by default, one that suits the game
   */
  reset(frame) {
    [this.frame, this.scene, this.at] = [frame, { tiles: [] }, -1];
    this.chooser.withdraw();
    this.draw();
  }

  /**
   * Goes to a step of a game. The frame changes only when a tile reaches its edge, since a game may wander far.
   * @param {Step[]} steps
   * @param {Move[]} moves
   * @param {number} at
   * @param {Move[]} legal the moves to offer
   */
  set(steps, moves, at, legal) {
    const step = steps[at];
    if (!this.frame || !holds(this.frame, tilesAt(step), 1)) {
      this.frame = roomyFrame(steps.slice(Math.max(0, at - NEARBY_MOVES), at + NEARBY_MOVES + 1).flatMap(tilesAt));
      if (this.at >= 0) this.framedAt = performance.now();
    }
    // Hands are followed from the start, so that each tile keeps its slot.
    /** @type {{tiles: Tile[], hands?: Hands}} */
    let table = { tiles: tilesAt(steps[0]), hands: steps[0].hands };
    for (const [i, move] of moves.slice(0, at).entries()) table = afterMove(table, move, steps[i].to_move);
    this.scene = { tiles: tilesAt(step), hands: table.hands, stranded: step.stranded, line: step.line };
    this.arrived = at === this.at + 1 && !this.dragged ? moves[at - 1] : undefined;
    [this.at, this.dragged] = [at, false];
    this.turnButton.hidden = variantOf(step.position) === "simple";
    this.hands.classList.toggle("plain", variantOf(step.position) === "simple");
    this.chooser.offer(this.scene, step.to_move, legal);
  }

  /** @param {...Partial<Scene>} layers what to draw on the table */
  draw(...layers) {
    const [marks, arrows] = [layers.flatMap((layer) => layer.marks ?? []), layers.flatMap((layer) => layer.arrows ?? [])];
    this.board.show({ ...this.scene, ...this.chooser.scene(), ...Object.assign({}, ...layers), frame: this.frame ?? roomyFrame([]), marks, arrows }, this.arrived);
    this.arrived = undefined;
    enable(this.turnButton, this.chooser.canTurn());
  }

  /** Says what to do to make a move. */
  prompt() {
    return say(this.chooser.prompt());
  }

  /** Returns what the keys do on it. */
  keys() {
    return { t: () => this.chooser.turn(), escape: () => this.chooser.putDown() };
  }
}
