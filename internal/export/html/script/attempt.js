// One attempt at one puzzle: what has been played, and what the player is being told.

const PAUSE_MS = 600;

/** @typedef {{turn: Turn, table: Scene}} Stage a position at which the player is to move */
/** @typedef {{from: Stage, move: Move, outcome: Outcome, shown: Move[]}} Step a move of theirs, with as much of the reply as is shown */

class Attempt {
  /**
   * @param {Puzzle} puzzle
   * @param {Say} say
   * @param {Progress} progress
   * @param {(played?: Move) => void} changed
   */
  constructor(puzzle, say, progress, changed) {
    this.puzzle = puzzle;
    this.say = say;
    this.progress = progress;
    this.changed = changed;
    const { position, origin, hands, stranded, to_move } = puzzle.table;
    this.player = to_move;
    const tiles = tilesOf(position, origin);
    const { margins, turns } = (this.answers = puzzle.answers ?? NO_ANSWERS);
    /** @type {Stage} */
    this.start = { turn: turns[0], table: { tiles, frame: frameAround(tiles, ...margins), hands, stranded } };
    this.stage = this.start;
    this.table = this.start.table;
    /** @type {Step[]} */
    this.steps = [];
    /** @type {"preparing" | "unprepared" | "turn" | "busy" | "refuted" | "solved"} */
    this.phase = "turn";
    /** @type {Map<Turn, number>} */
    this.hintsGiven = new Map();
    /** Whether the page, and not the player, is making the player's moves. */
    this.demonstrating = false;
    /** What has just happened. The panel follows it with what to do now. */
    this.news = "";
    /** @type {"" | "good" | "bad" | "hint"} */
    this.tone = "";
    this.refusal = "";
    this.timer = 0;
    this.chooser = new MoveChooser(
      (move, dragged) => this.play(move, !dragged),
      (refusal) => {
        this.refusal = refusal;
        this.changed();
      },
    );
    this.enter(this.start);
  }

  /**
   * Gives the player the move.
   * @param {Stage} stage
   */
  enter(stage) {
    this.stop();
    const moves = [...outcomesOf(stage.turn).keys()];
    stage.table.frame = frameHolding(frameOf(stage.table), moves.map((move) => partsOf(move).to));
    this.stage = stage;
    this.table = stage.table;
    this.phase = this.puzzle.answers ? "turn" : "preparing";
    this.chooser.offer(stage.table, this.player, moves);
  }

  /** Drops any move that is still to be shown. */
  stop() {
    clearTimeout(this.timer);
  }

  /**
   * @param {string} news
   * @param {Attempt["tone"]} tone
   * @param {Move} [played]
   */
  tell(news, tone, played) {
    Object.assign(this, { news, tone, refusal: "" });
    this.changed(played);
  }

  /** @returns {Scene} */
  scene() {
    const hinted = this.tone === "hint" ? (this.lastHint().cells ?? []) : [];
    const marks = [...(this.table.marks ?? []), ...hinted.map((cell) => ({ cell, kind: "hinted" }))];
    return { ...this.table, ...this.chooser.scene(), ...(this.phase === "solved" ? this.ideaMarks() : {}), marks };
  }

  /** Returns the part of a scene that shows the idea. A tile that was cut off and has gone back is shown where it was. */
  ideaMarks() {
    const cutOff = this.answers.cut_off ?? [];
    const earlier = this.steps.flatMap((step) => step.from.table.tiles);
    const left = cutOff.filter((cell) => !this.table.tiles.some((tile) => tile.cell === cell));
    const { lines = [] } = this.answers;
    return { frame: frameHolding(frameOf(this.table), [...lines.flat(), ...cutOff]), lines, cutOff, lifted: left.flatMap((cell) => earlier.findLast((tile) => tile.cell === cell) ?? []) };
  }

  lastHint() {
    return this.stage.turn.hints[(this.hintsGiven.get(this.stage.turn) ?? 1) - 1];
  }

  /**
   * Plays a legal move. A solve is recorded at once, before anything is shown.
   * @param {Move} move
   * @param {boolean} animate
   */
  play(move, animate) {
    const outcome = outcomesOf(this.stage.turn).get(move);
    if (!outcome) throw new Error(move + " is not legal");
    if (outcome.right && !outcome.next) this.progress.record(this.puzzle, "solve");
    this.chooser.withdraw();
    const step = { from: this.stage, move, outcome, shown: [] };
    this.steps.push(step);
    this.table = tableAfter(step, this.player);
    this.goOn(step, !outcome.revealing, animate ? move : undefined);
  }

  /**
   * Shows the next move of the reply after a pause, or else gives the verdict.
   * @param {Step} step
   * @param {boolean} withReply
   * @param {Move} [played]
   */
  goOn(step, withReply, played) {
    const reply = withReply && step.outcome.reply?.[step.shown.length];
    if (!reply) return this.settle(step, played);
    this.phase = "busy";
    this.timer = setTimeout(() => this.showReply(step, reply), PAUSE_MS);
    this.tell(this.say("page.played", { move: step.move }), "", played);
  }

  /**
   * @param {Step} step
   * @param {Move} reply
   */
  showReply(step, reply) {
    step.shown.push(reply);
    this.table = tableAfter(step, this.player);
    this.goOn(step, true, reply);
  }

  /**
   * @param {Step} step
   * @param {Move} [played]
   */
  settle(step, played) {
    const { right, next } = step.outcome;
    this.phase = right ? "solved" : "refuted";
    if (next) this.enter({ turn: this.answers.turns[next], table: this.table });
    if (next && this.demonstrating) {
      this.phase = "busy";
      this.chooser.withdraw();
      this.timer = setTimeout(() => this.play(this.stage.turn.best, true), 2 * PAUSE_MS);
    }
    if (!right) this.table = tableAfter(step, this.player, "bad");
    this.tell(verdict(step, this), right ? "good" : "bad", played);
  }

  /** Returns the reply to the last move, if it is being kept back. */
  hiddenReply() {
    const step = this.steps.at(-1);
    return this.phase === "refuted" && step?.shown.length === 0 ? step.outcome.reply?.[0] : undefined;
  }

  /** Shows the reply that gives the answer away, which counts as a hint. */
  reveal() {
    const [step, reply] = [this.steps.at(-1), this.hiddenReply()];
    if (!step || !reply) return;
    this.progress.record(this.puzzle, "hint");
    this.showReply(step, reply);
  }

  /**
   * After a wrong move, a tap on the table takes it back. One on the move's own cell
   * does not, since it may be the second half of a slow double tap.
   * @param {Cell} cell
   */
  pick(cell) {
    if (this.phase !== "refuted") this.chooser.pick(cell);
    else if (cell !== partsOf(this.steps.at(-1)?.move ?? "").to) this.undo();
  }

  /** Takes back a wrong move, or puts down the tile that is held. */
  cancel() {
    if (this.phase === "refuted") this.undo();
    else this.chooser.putDown();
  }

  undo() {
    const step = this.steps.pop();
    if (step) this.resume(step.from);
  }

  restart() {
    this.steps = [];
    this.resume(this.start);
  }

  /** @param {Stage} stage */
  resume(stage) {
    this.demonstrating = false;
    this.enter(stage);
    this.tell(stage === this.start ? "" : this.say("page.left", { n: stage.turn.left }), "");
  }

  hint() {
    if (this.phase === "refuted") this.undo();
    if (this.phase !== "turn") return;
    const { turn } = this.stage;
    this.progress.record(this.puzzle, "hint");
    this.hintsGiven.set(turn, Math.min((this.hintsGiven.get(turn) ?? 0) + 1, turn.hints.length));
    this.tell(this.lastHint().text, "hint");
  }

  showSolution() {
    if (this.phase === "refuted") this.undo();
    if (this.phase !== "turn") return;
    this.progress.record(this.puzzle, "solution");
    this.demonstrating = true;
    this.play(this.stage.turn.best, true);
  }
}

/**
 * Returns the table after as much of a step as is shown, with its moves marked.
 * @param {Step} step
 * @param {Colour} player
 * @param {string} kind how to mark the player's move
 * @returns {Scene}
 */
function tableAfter({ from, move, outcome, shown }, player, kind = "moved") {
  const moves = [move, ...shown];
  const table = moves.reduce((before, played, i) => afterMove(before, played, i > (outcome.again ? 1 : 0) ? otherColour(player) : player), from.table);
  const marked = moves.map((played, i) => ({ ...partsOf(played), kind: i ? "moved" : kind })).slice(outcome.right && shown.length ? 1 : 0);
  const line = shown.length === (outcome.reply?.length ?? 0) ? outcome.line : undefined;
  return {
    ...table,
    frame: frameHolding(frameOf(from.table), marked.map((part) => part.to)),
    stranded: outcome.stranded[shown.length] ?? [],
    line,
    marks: marked.map((part) => ({ cell: part.to, kind: part.kind })),
    arrows: line ? [] : marked,
  };
}
