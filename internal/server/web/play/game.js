// A game against the computer, or between two people at one screen.

import { go, itemsOf, numberOf, startOf } from "../parts/address.js";
import { bench, Caption, GameTable, moveMarks } from "../parts/bench.js";
import { showRules } from "../parts/rules.js";
import { ask, replay } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { moveNumbers } from "../parts/stepper.js";
import { shiftMove, tilesAt } from "../parts/table.js";
import { actions, button, download, row } from "../parts/widgets.js";
import { facts, playerName, word } from "../parts/words.js";

/** The first tile lies here rather than on a1, so that the cells round it have plain names. */
const CENTRE = placeOf("h8");

/** @type {Frame} wide enough that the table seldom has to shift under the player's finger */
const OPENING_FRAME = [CENTRE[0] - 5, CENTRE[1] - 5, CENTRE[0] + 5, CENTRE[1] + 5];

/** The computer waits this long, so that its move is seen apart from the one before. */
const PAUSE_MS = 350;

export class Game {
  constructor() {
    /** @type {Params} */
    this.params = {};
    /** @type {Move[]} */
    this.moves = [];
    /** @type {Replay | undefined} */
    this.replayed = undefined;
    /** @type {Move | undefined} */
    this.hinted = undefined;
    this.identity = "";

    this.status = new Status("game");
    this.table = new GameTable((move) => this.change([...this.moves, move]), (refusal) => this.draw(refusal));
    this.caption = new Caption();
    this.record = html("p", { class: "record" });
    this.buttons = {
      undo: button("undo", word("undo"), () => this.replayed && this.undo()),
      hint: button("hint", word("play.hint"), () => this.hint()),
      resign: button("resign", word("play.resign"), () => go("game", { ...this.params, resigned: this.params.you ?? this.step()?.to_move })),
      review: button("review", word("play.review"), () => go("review", { ...this.params, moves: this.moves })),
      save: button("save", word("play.save"), () => this.replayed && download("game.txt", this.replayed.record + "\n")),
    };
    const { undo, hint, resign, review, save } = this.buttons;
    this.element = bench([this.caption.element, this.status.element], this.table.element, [
      this.table.hands,
      row(this.table.turnButton, undo, hint),
      row(review, resign),
      actions(button("new", word("play.new"), () => go("play", {})), save, button("rules", word("play.rules"), showRules)),
      this.record,
    ]);
    this.keys = { ...this.table.keys(), u: () => undo.click(), h: () => hint.click() };
  }

  step() {
    return this.replayed?.steps.at(-1);
  }

  /** @param {Step} step */
  isComputers(step) {
    return !!this.params.level && step.to_move !== (this.params.you ?? "blue");
  }

  /**
   * The computer's move takes the place of the last entry in the history, so Back undoes a whole turn.
   * @param {Move[]} moves
   */
  change(moves, replace = false) {
    go("game", { ...this.params, moves, resigned: undefined }, { replace });
  }

  /** Returns how many moves were made before a person's last one, or -1. */
  lastChoice() {
    return this.replayed?.steps.slice(0, -1).findLastIndex((step) => !this.isComputers(step)) ?? -1;
  }

  undo() {
    this.change(this.params.resigned ? this.moves : this.moves.slice(0, this.lastChoice()));
  }

  /** @param {Params} params */
  show(params) {
    const [start, moves] = [startOf(params), itemsOf(params.moves)];
    const identity = JSON.stringify([start, params.level, params.seed]);
    if (identity !== this.identity || moves.length === 0) this.clear(start);
    [this.params, this.moves, this.identity, this.replayed, this.hinted] = [params, moves, identity, undefined, undefined];
    this.caption.show(params.level ? word("play.against", { n: this.level() }) : word("play.two-players"), start);
    this.table.chooser.withdraw();
    this.status.run(async (task) => {
      const { steps, legal } = (this.replayed = await replay({ ...start, moves, at: moves.length, resigned: params.resigned }, task));
      moves.length = steps.length - 1;
      const step = steps[moves.length];
      const over = !!(step.winner || params.resigned);
      const waits = over || this.isComputers(step);
      this.table.set(steps, moves, moves.length, waits ? [] : legal.map((move) => (tilesAt(step).length ? move : shiftMove(move, CENTRE))));
      const numbers = moveNumbers(steps, true);
      const written = moves.map((move, i) => (numbers[i].endsWith(".") && numbers[i] !== numbers[i - 1] ? `${numbers[i]} ${move}` : move));
      this.record.replaceChildren(...written.flatMap((text) => [html("span", {}, text), " "]));
      const { undo, hint, resign, review, save } = this.buttons;
      enable(undo, params.resigned || this.lastChoice() >= 0);
      enable(hint, !waits);
      enable(resign, !over && moves.length > 0);
      for (const element of [review, save]) enable(element, moves.length);
      review.classList.toggle("main", over);
      this.draw();
      if (waits && !over) this.answer(step);
    });
  }

  /** @param {Start} start */
  clear({ position }) {
    this.table.reset(position.endsWith(":") ? OPENING_FRAME : undefined);
    this.record.textContent = "";
    for (const element of Object.values(this.buttons)) enable(element, false);
  }

  level() {
    return numberOf(this.params.level, 1, 1, facts.max_level);
  }

  /**
   * Asks the computer what it would play.
   * @param {Step} step
   * @param {number} level
   * @param {AbortSignal} signal
   * @returns {Promise<Move>}
   */
  async choose(step, level, signal) {
    const seed = numberOf(this.params.seed, 0, 0, Number.MAX_SAFE_INTEGER);
    const { move } = await ask("move", { ...startOf(this.params), moves: this.moves, level, seed }, { signal });
    return tilesAt(step).length ? move : shiftMove(move, CENTRE);
  }

  /** @param {Step} step */
  answer(step) {
    this.status.run(
      async ({ signal }) => {
        const [move] = await Promise.all([this.choose(step, this.level(), signal), new Promise((done) => setTimeout(done, PAUSE_MS))]);
        if (!signal.aborted) this.change([...this.moves, move], true);
      },
      { doing: () => word("play.thinking"), patience: 1500 },
    );
  }

  hint() {
    const step = this.step();
    if (!step) return;
    this.status.run(
      async ({ signal }) => {
        this.hinted = await this.choose(step, facts.max_level, signal);
        this.draw();
      },
      { doing: () => word("play.thinking"), stopped: () => this.draw() },
    );
  }

  draw(refusal = "") {
    const { moves, params, hinted } = this;
    const [steps, step] = [this.replayed?.steps ?? [], this.step()];
    if (!step) return;
    const lastMover = steps.at(-2)?.to_move;
    const lastTurn = moves.slice(steps.at(-3)?.to_move === lastMover ? -2 : -1);
    this.table.draw(...lastTurn.map((move) => moveMarks(move, "moved")), hinted ? moveMarks(hinted, "hinted") : {});
    const resigned = COLOURS.find((colour) => colour === params.resigned);
    const winner = step.winner ?? (resigned && otherColour(resigned));
    if (winner) {
      const lost = this.isComputers({ ...step, to_move: winner });
      const result = word(!params.level ? "play.wins" : lost ? "play.you-lose" : "play.you-win", { player: playerName(winner) });
      const how = step.winner ? "" : word("play.resigns", { player: playerName(otherColour(winner)) }) + " ";
      return this.status.tell([how, html("strong", { class: "verdict" }, result), " ", word("play.over")], lost ? "bad" : "good");
    }
    if (this.isComputers(step)) return;
    const turn = word(params.level ? "play.your-turn" : "to-move", { player: playerName(step.to_move) });
    let news = lastMover ? word("play.played", { player: playerName(lastMover), moves: lastTurn.join(", "), n: lastTurn.length }) : "";
    if (lastMover === step.to_move) news = word("play.again");
    if (hinted) news = word("play.hinted", { move: hinted });
    const icon = tileIcon(step.to_move, "");
    this.status.tell([icon, html("strong", {}, turn), ` ${refusal || news} ${this.table.prompt()}`], refusal ? "note" : "");
  }

  leave() {
    this.status.cancel();
  }
}
