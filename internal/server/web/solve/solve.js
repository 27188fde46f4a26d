// A solved position: its verdict, and a table on which to step through lines of play or
// try moves. Every position on the way shows the values of its moves.

import { addToPack } from "../pack/add.js";
import { go, itemsOf, numberOf, startOf } from "../parts/address.js";
import { bench, Caption, GameTable, moveMarks } from "../parts/bench.js";
import { acceptPasting, askForPosition } from "../parts/opener.js";
import { ask, lines, Refusal, replay, sourceOf } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { moveNumbers, Stepper } from "../parts/stepper.js";
import { moverOf, shiftMove, startAt } from "../parts/table.js";
import { actions, button, depthChoice } from "../parts/widgets.js";
import { facts, playerName, word } from "../parts/words.js";
import { keyValues, saveIn, sectionsOf, verdictOf } from "./findings.js";
import { bestFirst, legend, outlook, valueMarks } from "./values.js";

export class Solve {
  constructor() {
    /** @type {Params} */
    this.params = {};
    this.start = startOf({});
    this.max = 0;
    /** The question that the findings answer. */
    this.question = "";
    /** @type {Findings} */
    this.findings = {};
    /** @type {Move[]} the line of play on the table */
    this.moves = [];
    this.at = 0;
    /** @type {{step: Step, last?: Move, number?: string, analysis?: Analysis} | undefined} the position on show */
    this.shown = undefined;

    this.verdict = new Status("verdict");
    this.status = new Status("step");
    this.table = new GameTable((move) => this.play(move), (refusal) => this.draw(refusal));
    this.stepper = new Stepper((at) => go("solve", { ...this.params, at: at || undefined }, { replace: true }));
    this.stepper.element.append(this.table.turnButton);
    this.stepper.list.dataset.empty = word("solve.no-moves");
    this.depth = depthChoice();
    this.depth.onchange = () => go("solve", { ...this.params, max: this.depth.value });
    this.caption = new Caption(this.depth);
    this.report = html("div", { class: "report" });
    /** @type {(name: string, more?: () => object) => HTMLElement} */
    const leadsTo = (name, more) => button(name, word("solve.to-" + name), () => go(name, { ...this.carried(), ...more?.() }));
    this.element = bench([this.caption.element, this.verdict.element], this.table.element, [
      legend(),
      this.table.hands,
      this.stepper.element,
      this.stepper.list,
      this.status.element,
      actions(
        leadsTo("setup"),
        leadsTo("polish", () => ({ keys: this.findings.check?.keys?.slice(0, 12), save: saveIn(this.findings) })),
        button("play", word("solve.to-play"), () => go("play", this.shown && !this.shown.step.winner ? startAt(this.start, this.shown.step) : this.start)),
        button("add", word("pack.add"), () => addToPack(this.start, this.carried(), this.status)),
      ),
      this.report,
    ]);
    this.keys = { ...this.table.keys(), ...this.stepper.keys() };
    acceptPasting(this.element, (given) => askForPosition(this.start, given));
  }

  carried() {
    return { ...this.start, title: this.params.title, max: this.params.max, key: this.params.key };
  }

  /** @param {Params} params */
  show(params) {
    [this.params, this.start, this.max] = [params, startOf(params), numberOf(params.max, 3, 1, facts.max_n)];
    this.depth.value = String(this.max);
    this.caption.show(params.title || word("solve.caption"), this.start);
    const question = JSON.stringify([this.start, this.max]);
    if (question !== this.question) {
      this.question = question;
      this.table.reset();
      this.stepper.show([], [], 0, []);
      this.study();
    }
    this.showStep();
  }

  /** Asks for all that can be proved of the starting position, and shows each part as it comes. */
  study() {
    const { start, max } = this;
    const mover = moverOf(start.position);
    /** @param {string} [instead] what to say after the verdict */
    const verdict = (instead) => {
      const [first, second] = verdictOf(this.findings, mover, max);
      return [html("strong", { class: "verdict" }, first), " ", instead ?? second];
    };
    /** @param {Headway} headway */
    const doing = ({ depth = 1 }) => (this.findings.check ? verdict(word("solve.valuing")) : word("solve.looking", { n: depth }));
    this.findings = {};
    this.report.replaceChildren();
    this.verdict.run(
      async (task) => {
        try {
          for await (const part of lines("/workbench/study", { ...sourceOf(start), max, lang: document.documentElement.lang }, task)) {
            Object.assign(this.findings, part);
            task.report({ done: 0 });
            this.addSections(mover);
            this.catchUp();
          }
        } catch (error) {
          // The editor shows what is wrong with a table, and lets it be mended.
          if (!(error instanceof Refusal && ["invalid-position", "finished"].includes(error.code))) throw error;
          return go("setup", this.carried(), { replace: true });
        }
        this.verdict.tell(verdict(), this.findings.check?.result === "win" ? "good" : this.findings.analysis?.result === "loss" ? "bad" : "");
      },
      { doing, known: () => (this.findings.check ? verdict("") : []) },
    );
  }

  /** Puts the latest findings on the table, without taking a tile out of the person's hand. */
  catchUp() {
    if (String(this.line()) !== String(this.moves)) return this.showStep();
    if (!this.shown) return; // values would show on a table that takes no move yet
    if (this.at === 0) this.shown.analysis = this.findings.analysis;
    if (this.status.running || this.status.action) this.drawTable();
    else this.draw();
  }

  /** Returns the line of play that the address names, else the best play of both sides. */
  line() {
    const { check, analysis } = this.findings;
    return this.params.moves ? itemsOf(this.params.moves) : ((check?.result === "win" ? check.line : analysis?.line) ?? []);
  }

  /**
   * Adds what is new to the end of the report, so that nothing moves.
   * @param {Colour} mover
   */
  addSections(mover) {
    for (const [name, content] of sectionsOf(this.findings, mover, (moves, at) => this.follow(moves, at))) {
      if (this.report.querySelector(`[data-name=${name}]`)) continue;
      this.report.append(html("section", { "data-name": name }, html("h2", {}, word("solve.heading." + name)), ...content));
    }
  }

  /**
   * @param {Move[]} moves
   * @param {number} at
   */
  follow(moves, at) {
    go("solve", { ...this.params, moves, at });
    this.table.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /** @param {Move} move */
  play(move) {
    const { moves, at } = this;
    go("solve", { ...this.params, moves: moves[at] === move ? moves : [...moves.slice(0, at), move], at: at + 1 });
  }

  showStep() {
    const { start, params } = this;
    const moves = (this.moves = this.line());
    const at = (this.at = numberOf(params.at, 0, 0, moves.length));
    this.shown = undefined;
    this.table.chooser.withdraw();
    this.status.run(async (task) => {
      const { steps, legal } = await replay(start, moves, at, task);
      const numbers = moveNumbers(steps, false);
      const shown = (this.shown = { step: steps[at], last: moves[at - 1], number: numbers[at - 1], analysis: at ? undefined : this.findings.analysis });
      this.table.set(steps, moves, at, legal);
      if (this.table.chooser.held?.strokes) this.table.chooser.putDown(); // so that a last tile in hand shows its values both ways round
      this.stepper.show(steps, moves, at, numbers);
      this.draw();
      if (at > 0 && !shown.step.winner) this.valueMoves(shown);
    });
  }

  /** @param {NonNullable<Solve["shown"]>} shown */
  valueMoves(shown) {
    const { position, origin } = shown.step;
    this.status.run(
      async ({ signal }) => {
        /** @type {Analysis} */
        const analysis = await ask("/api/analyze", { ...sourceOf({ ...this.start, position }), max: this.max }, { signal });
        shown.analysis = { ...analysis, moves: analysis.moves.map((one) => ({ ...one, move: shiftMove(one.move, placeOf(origin)) })) };
        this.draw();
      },
      { doing: () => word("solve.valuing") },
    );
  }

  drawTable() {
    const { last, analysis } = this.shown ?? {};
    const values = analysis?.moves ?? (last ? [] : keyValues(this.findings));
    this.table.chooser.suggested = bestFirst(values).map((one) => one.move);
    this.table.draw(last ? moveMarks(last, "moved") : {}, valueMarks(values, this.table.chooser.held));
  }

  draw(refusal = "") {
    if (!this.shown) return;
    const { step, last, number, analysis } = this.shown;
    this.drawTable();
    if (step.winner) return this.status.tell(last ? word("solve.won", { move: last, player: playerName(step.winner) }) : "", "good");
    const turn = html("strong", {}, word("to-move", { player: playerName(step.to_move) }));
    const news = last && analysis ? word("solve.after", { move: `${number}\u00a0${last}`, outlook: outlook(analysis, step.to_move, this.max) }) + " " : "";
    this.status.tell([tileIcon(step.to_move, ""), turn, ` ${refusal || news}${this.prompt()}`], refusal ? "note" : "");
  }

  /** Says what can be done. Values take the place of the table's dots, so its own prompts would mislead. */
  prompt() {
    const asked = this.table.chooser.prompt();
    if (asked.endsWith("bring-back")) return word("solve.prompt.stranded");
    if (this.table.chooser.held?.cell || this.table.chooser.held?.strokes) return word("solve.prompt.held");
    const next = word(asked.endsWith(".lay") ? "solve.prompt.cell" : "solve.prompt.tile");
    return this.at === 0 && this.moves.length ? `${next} ${word("solve.prompt.step")}` : next;
  }

  leave() {
    if (this.verdict.running || !this.findings.analysis) this.question = "";
    this.verdict.cancel();
    this.status.cancel();
  }
}
