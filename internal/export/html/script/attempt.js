// One attempt at one puzzle: what the player holds, has played and is being told.

const PAUSE_MS = 450;

/** @typedef {{turn: Turn, move: Move, reply: Move[]}} Step a move of the player's, from a turn */
/** @typedef {{from?: Cell, face?: number, strokes: number}} Held a tile of the table, or a face of the hand */

class Attempt {
  /**
   * @param {Puzzle} puzzle
   * @param {Words} words
   * @param {() => void} changed
   * @param {(mark: Mark) => void} reached
   */
  constructor(puzzle, words, changed, reached) {
    this.puzzle = puzzle;
    this.words = words;
    this.changed = changed;
    this.reached = reached;
    /** @type {Step[]} */
    this.steps = [];
    this.turn = puzzle.nodes[0];
    this.scene = sceneOf(this.turn, []);
    /** @type {"turn" | "busy" | "refuted" | "won"} */
    this.phase = "turn";
    /** @type {Held | undefined} */
    this.held = undefined;
    this.hintsGiven = 0;
    this.solutionSeen = false;
    this.message = "";
    this.tone = "";
    this.timer = 0;
  }

  /**
   * @param {string} message
   * @param {"" | "good" | "bad" | "hint"} tone
   */
  tell(message, tone = "") {
    this.message = message;
    this.tone = tone;
    this.changed();
  }

  /**
   * Gives the player the move.
   * @param {Turn} turn
   */
  enter(turn) {
    this.stop();
    const last = this.steps.at(-1);
    this.turn = turn;
    this.scene = sceneOf(turn, !last ? [] : last.reply.length ? last.reply : [last.move]);
    this.phase = "turn";
    this.hintsGiven = 0;
    const hand = this.hand();
    const noChoice = hand.length > 0 && hand.every((face) => face[0] === hand[0][0]);
    this.held = noChoice ? { face: 0, strokes: hand[0][0] } : undefined;
  }

  /** Drops any move that is still to be shown. */
  stop() {
    clearTimeout(this.timer);
  }

  hand() {
    return this.turn.hands[this.puzzle.player];
  }

  /** Says what to do next. */
  prompt() {
    const say = this.words.Page;
    if (this.hand().length > 0) return this.held ? say.Lay : say.ChooseAndLay;
    if (this.held) return say.Selected;
    if (this.sources().every((cell) => this.scene.stranded.some((other) => samePlace(cell, other)))) return say.MustBringBack;
    return this.turn.picks.some((pick) => pick.turn >= 0) ? say.MoveOrTurn : say.Move;
  }

  /** Returns the cells of the tiles that can be picked up. */
  sources() {
    return this.phase === "turn" ? this.turn.picks.flatMap((pick) => (pick.from ? [pick.from] : [])) : [];
  }

  /** Returns the cells on which a tile can be put down. */
  targets() {
    if (this.phase !== "turn") return [];
    if (this.hand().length > 0) return this.turn.cells;
    const pick = this.heldPick();
    return this.turn.cells.filter((_, i) => pick && pick.to[i] >= 0);
  }

  heldPick() {
    const from = this.held?.from;
    return from && this.turn.picks.find((pick) => pick.from && samePlace(pick.from, from));
  }

  hinted() {
    return this.turn.hints[this.hintsGiven - 1]?.cells ?? [];
  }

  canTurn() {
    if (this.held?.face === undefined) return (this.heldPick()?.turn ?? -1) >= 0;
    const [strokes, turned] = this.hand()[this.held.face];
    return strokes !== turned;
  }

  /** Turns the tile that is held: in the hand that is free, and on the table it is the move. */
  turnHeld() {
    if (!this.held || !this.canTurn()) return;
    const pick = this.heldPick();
    if (pick?.from) return this.play([...pick.from, ...pick.from, pick.strokes]);
    const [strokes, turned] = this.hand()[this.held.face ?? 0];
    this.held.strokes = this.held.strokes === strokes ? turned : strokes;
    this.changed();
  }

  /** @param {number} face */
  chooseFace(face) {
    if (this.phase === "refuted") return this.undo();
    if (this.phase !== "turn") return;
    if (this.held?.face === face) return this.turnHeld();
    this.hold({ face, strokes: this.hand()[face][0] });
  }

  /** @param {Held | undefined} held */
  hold(held) {
    this.held = held;
    if (this.tone === "hint") this.changed();
    else this.tell(this.prompt());
  }

  /** Puts back a tile of the table, or takes back a wrong move. */
  cancel() {
    if (this.phase === "refuted") this.undo();
    else if (this.held?.from) this.hold(undefined);
  }

  /** @param {Cell} cell */
  chooseCell(cell) {
    const { held } = this;
    const say = this.words.Page;
    if (this.phase === "refuted" || (held?.from && samePlace(held.from, cell))) return this.cancel();
    if (this.phase !== "turn") return;
    const tile = this.scene.tiles.find((other) => samePlace(other, cell));
    if (tile && this.hand().length === 0) {
      if (this.sources().some((source) => samePlace(source, cell))) return this.hold({ from: cell, strokes: tile[3] });
      return this.tell(say.NotThatTile + " " + this.prompt());
    }
    if (!held) return this.tell(this.hand().length > 0 ? say.ChooseAndLay : say.ChooseFirst);
    this.play(held.from ? [...held.from, ...cell, 0] : [...cell, ...cell, held.strokes]);
  }

  /**
   * Shows a move and its reply, one at a time.
   * @param {Move} move
   * @param {boolean} onward whether to go on to the end of the solution
   */
  play(move, onward = false) {
    const outcome = outcomeOf(this.turn, move);
    if (!outcome) return this.tell(this.words.Page.NotThere);
    const step = { turn: this.turn, move, reply: /** @type {Move[]} */ ([]) };
    this.steps.push(step);
    this.phase = "busy";
    this.held = undefined;
    this.hintsGiven = 0;
    this.scene = sceneAfter(sceneOf(this.turn, []), move, this.puzzle.player);
    this.tell(moveName(move));
    const goOn = () => {
      const reply = outcome.reply?.[step.reply.length];
      if (!reply) return this.settle(step, outcome, onward);
      step.reply.push(reply);
      this.scene = sceneAfter(this.scene, reply, 1 - this.puzzle.player);
      this.changed();
      wait();
    };
    const wait = () => {
      this.timer = setTimeout(goOn, outcome.reply?.[step.reply.length] ? PAUSE_MS : SLIDE_MS);
    };
    wait();
  }

  /**
   * Gives the verdict on a move that has been shown.
   * @param {Step} step
   * @param {Outcome} outcome
   * @param {boolean} onward
   */
  settle(step, outcome, onward) {
    this.scene = { ...this.scene, stranded: outcome.stranded ?? [], line: outcome.line ?? [] };
    if (outcome.next) {
      this.enter(this.puzzle.nodes[outcome.next]);
      if (onward) {
        this.phase = "busy";
        this.held = undefined;
        this.timer = setTimeout(() => this.play(this.turn.best, true), PAUSE_MS);
      }
    } else if (outcome.right) {
      this.phase = "won";
      if (!this.solutionSeen) this.reached("solved");
    } else {
      this.phase = "refuted";
    }
    const values = {
      move: moveName(step.move),
      reply: step.reply.map(moveName).join(", "),
      opponent: this.words.Players[1 - this.puzzle.player],
      n: this.turn.left,
    };
    this.tell(fill(this.verdict(step, outcome), values), outcome.right ? "good" : "bad");
  }

  /**
   * @param {Step} step
   * @param {Outcome} outcome
   */
  verdict(step, outcome) {
    const say = this.words.Page;
    if (outcome.next) {
      const answer = [say.MoveAgain, say.Replied, say.RepliedTwice][step.reply.length];
      return [say.Good, answer, this.turn.left === 1 ? say.OneMoveLeft : say.MovesLeft].join(" ");
    }
    if (outcome.right) return this.solutionSeen ? say.Shown : say.Solved;
    if (outcome.line) return say.Loses;
    if (step.reply.length > 0) return say.Refuted;
    return step.turn.left === 1 ? say.NoLine : say.NoWinAfter;
  }

  undo() {
    const step = this.steps.pop();
    if (!step) return;
    this.enter(step.turn);
    this.tell(this.prompt());
  }

  restart() {
    this.steps = [];
    this.solutionSeen = false;
    this.enter(this.puzzle.nodes[0]);
    this.tell(this.prompt());
  }

  hint() {
    if (this.phase === "refuted") this.undo();
    if (this.phase !== "turn") return;
    this.hintsGiven = Math.min(this.hintsGiven + 1, this.turn.hints.length);
    this.tell(this.turn.hints[this.hintsGiven - 1].text, "hint");
  }

  showSolution() {
    if (this.phase === "refuted") this.undo();
    if (this.phase !== "turn") return;
    this.solutionSeen = true;
    this.reached("seen");
    this.play(this.turn.best, true);
  }
}
