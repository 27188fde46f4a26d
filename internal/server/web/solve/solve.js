// A solved position: its verdict, and a table on which to step through lines of play or
// try moves. Every position on the way shows the values of its moves.

import { addToPack, saveFile } from "../pack/add.js";
import { go, itemsOf, numberOf, startOf } from "../parts/address.js";
import { bench, Caption, GameTable, moveMarks } from "../parts/bench.js";
import { acceptPasting, askForPosition } from "../parts/opener.js";
import { ask, lines, Refusal, replay } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { moveNumbers, Stepper } from "../parts/stepper.js";
import { moverOf, startAt } from "../parts/table.js";
import { actions, button, depthChoice } from "../parts/widgets.js";
import { facts, playerName, word } from "../parts/words.js";
import { keyValues, otherReading, saveIn, sectionsOf, verdictOf } from "./findings.js";
import { bestFirst, byValue, legend, outlook, valueMarks } from "./values.js";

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
    /** Whether the person has stopped the work on it. */
    this.stopped = false;
    /** @type {Move[]} the line of play on the table */
    this.moves = [];
    this.at = 0;
    /** How many of its moves the person chose. The rest are a variation, or best play. */
    this.own = 0;
    /** Whether → was pressed before the best move was known. */
    this.eager = false;
    /** @type {{step: Step, last?: Move, number?: string, analysis?: Analysis} | undefined} the position on show */
    this.shown = undefined;

    this.verdict = new Status("verdict");
    this.status = new Status("step");
    this.table = new GameTable((move) => this.play(move), (refusal) => this.draw(refusal));
    this.stepper = new Stepper((at) => go("solve", { ...this.params, at: at || undefined }, { replace: true }), () => this.forward());
    this.stepper.element.append(this.table.turnButton);
    this.stepper.list.dataset.empty = word("solve.no-moves");
    this.depth = depthChoice();
    this.depth.onchange = () => go("solve", { ...this.params, max: this.depth.value });
    this.caption = new Caption(this.depth);
    this.legend = html("p", { class: "legend" });
    this.reading = html("p", { class: "reading", role: "status" });
    this.report = html("div", { class: "report" });
    /** @type {(name: string, more?: () => object) => HTMLElement} */
    const leadsTo = (name, more) => button(name, word("solve.to-" + name), () => go(name, { ...this.carried(), ...more?.() }));
    this.element = bench([this.caption.element, this.verdict.element, this.reading], this.table.element, [
      this.legend,
      this.table.hands,
      this.stepper.element,
      this.stepper.list,
      this.status.element,
      actions(
        leadsTo("setup"),
        leadsTo("polish", () => ({ keys: this.findings.check?.keys?.slice(0, 12), save: saveIn(this.findings), goal: saveIn(this.findings) && "save" })),
        button("play", word("solve.to-play"), () => go("play", this.shown && !this.shown.step.winner ? startAt(this.start, this.shown.step) : this.start)),
        button("add", word("pack.add"), () => addToPack(this.start, this.carried(), this.status)),
        button("save", word("save"), () => saveFile(this.start, this.carried(), this.status)),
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
      this.legend.replaceChildren(...legend(this.max));
      this.table.reset();
      this.stepper.show([], [], 0, []);
      this.study();
    }
    this.showStep();
  }

  /** @param {string} [instead] what to say after the verdict */
  verdictText(instead) {
    const [first, second] = verdictOf(this.findings, moverOf(this.start.position), this.max);
    return [html("strong", { class: "verdict" }, first), " ", instead ?? second];
  }

  /** Asks for all that can be proved of the starting position, and shows each part as it comes. */
  study() {
    /** @param {Headway} headway */
    const doing = ({ depth = 1 }) => (this.findings.check ? this.verdictText(word("solve.valuing")) : word("solve.looking", { n: depth }));
    [this.findings, this.stopped] = [{}, false];
    for (const part of [this.report, this.reading]) part.replaceChildren();
    this.verdict.run(
      async (task) => {
        try {
          for await (const part of lines("study", { ...this.start, max: this.max }, task)) {
            Object.assign(this.findings, part);
            task.report({ done: 0 });
            this.addSections();
            this.catchUp();
          }
        } catch (error) {
          // The editor shows what is wrong with a table, and lets it be mended.
          if (!(error instanceof Refusal && ["invalid-position", "finished"].includes(error.code))) throw error;
          return go("setup", this.carried(), { replace: true });
        }
        this.verdict.tell(this.verdictText(), this.findings.check?.result === "win" ? "good" : this.findings.analysis?.result === "loss" ? "bad" : "");
      },
      { doing, known: () => this.known(), stopped: () => this.stop() },
    );
  }

  known() {
    return this.findings.check ? this.verdictText("") : [];
  }

  /** Stops every search of this screen. None starts again until the person asks. */
  stop() {
    const again = () => {
      this.stopped = false;
      if (!this.findings.analysis) this.study();
      else this.verdict.tell(this.verdictText());
      this.showStep();
    };
    this.stopped = true;
    this.verdict.cancel();
    this.verdict.tell([...this.known(), word("cancelled")], "note", { name: "again", label: word("again"), press: again });
    this.showStep();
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
    const { check, lesson, analysis } = this.findings;
    return this.params.moves ? itemsOf(this.params.moves) : ((check?.result === "win" ? check.line : (analysis?.line ?? lesson?.key.moves)) ?? []);
  }

  /** Adds what is new to the end of the report, so that nothing moves. */
  addSections() {
    for (const [name, content] of sectionsOf(this.findings, moverOf(this.start.position), this.max, (moves, at, own) => this.follow(moves, at, own))) {
      const section = html("section", { "data-name": name }, html("h2", {}, word("solve.heading." + name)), ...content);
      const old = this.report.querySelector(`[data-name=${name}]`);
      if (!old) this.report.append(section);
      else if (old.textContent !== section.textContent) old.replaceWith(section);
    }
    this.reading.textContent = otherReading(this.findings, this.start, this.max);
  }

  /** @type {import("./findings.js").Follow} */
  follow(moves, at, own) {
    go("solve", { ...this.params, moves, at, own });
    this.table.element.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /** @param {Move} move */
  play(move) {
    const { moves, at } = this;
    go("solve", { ...this.params, ...(moves[at] === move ? { moves } : { moves: [...moves.slice(0, at), move], own: at + 1 }), at: at + 1 });
  }

  /** Returns the play that → leads into, if it is known: the variation on show, or else the best. */
  ahead() {
    const { moves, at, own } = this;
    const analysis = this.shown?.analysis;
    const best = byValue(analysis?.moves ?? [])[0]?.moves ?? [];
    const listed = at < moves.length && (at >= own || best.includes(moves[at]));
    if (listed) return { moves: moves.slice(at), listed, best: !this.params.moves || best.includes(moves[at]) };
    // Where all moves are as good as each other, none is the best play.
    const line = analysis?.line ?? (best.length < (analysis?.moves.length ?? 0) ? best.slice(0, 1) : undefined);
    return line && { moves: line, listed, best: true };
  }

  forward() {
    const { moves, at } = this;
    const ahead = this.ahead();
    this.eager = !ahead && !this.shown?.analysis;
    if (ahead?.listed) this.stepper.goTo(at + 1);
    else if (ahead) go("solve", { ...this.params, moves: [...moves.slice(0, at), ...ahead.moves], at: at + 1, own: at || undefined });
  }

  showStep() {
    const { start, params } = this;
    this.moves = this.line();
    [this.at, this.own] = [params.at, params.own].map((count) => numberOf(count, 0, 0, this.moves.length));
    [this.shown, this.eager] = [undefined, false];
    this.table.chooser.withdraw();
    this.status.run(async (task) => {
      const { steps, legal } = await replay({ ...start, moves: this.moves, at: this.at }, task);
      const moves = (this.moves = this.moves.slice(0, steps.length - 1));
      const at = (this.at = Math.min(this.at, moves.length));
      const numbers = moveNumbers(steps, false);
      const shown = (this.shown = { step: steps[at], last: moves[at - 1], number: numbers[at - 1], analysis: at ? undefined : this.findings.analysis });
      this.table.set(steps, moves, at, legal);
      if (this.table.chooser.held?.strokes) this.table.chooser.putDown(); // so that a last tile in hand shows its values both ways round
      this.stepper.show(steps, moves, at, numbers);
      this.draw();
      if (this.shown === shown && at > 0 && !shown.step.winner && !this.stopped) this.valueMoves(shown);
    });
  }

  /** @param {NonNullable<Solve["shown"]>} shown */
  valueMoves(shown) {
    this.status.run(
      async ({ signal }) => {
        shown.analysis = await ask("values", { ...this.start, moves: this.moves.slice(0, this.at), max: this.max }, { signal });
        this.draw();
      },
      { doing: () => word("solve.valuing"), stopped: () => this.stop() },
    );
  }

  values() {
    return this.shown?.analysis?.moves ?? (this.at ? [] : keyValues(this.findings));
  }

  drawTable() {
    const { lesson } = this.findings;
    const last = this.shown?.last;
    const alongKey = lesson && this.moves.slice(0, this.at).every((move, i) => move === lesson.key.moves?.[i]);
    const idea = alongKey ? { lines: lesson.lines ?? [], cutOff: this.at === 1 ? (lesson.cut_off ?? []) : [] } : {};
    this.table.chooser.suggested = bestFirst(this.values()).map((one) => one.move);
    this.table.draw(idea, last ? moveMarks(last, "moved") : {}, valueMarks(this.values(), this.table.chooser.held, this.max));
    enable(this.stepper.forth[0], this.ahead() || !(this.shown?.analysis || this.shown?.step.winner || this.stopped));
  }

  draw(refusal = "") {
    if (!this.shown) return;
    if (this.eager && this.ahead()) return this.forward();
    const { step, last, number, analysis } = this.shown;
    this.drawTable();
    if (step.winner) return this.status.tell(last ? word("solve.won", { move: last, player: playerName(step.winner) }) : "", "good");
    const turn = html("strong", {}, word("to-move", { player: playerName(step.to_move) }));
    const news = last && analysis ? word("solve.after", { move: `${number}\u00a0${last}`, outlook: outlook(analysis, step.to_move, this.max) }) + " " : "";
    this.status.tell([tileIcon(step.to_move, ""), turn, ` ${refusal || news}${this.prompt()}`], refusal ? "note" : "");
  }

  /** Says what can be done. Once values have taken the place of the table's dots, its own prompts would mislead. */
  prompt() {
    if (!this.shown?.analysis) return this.table.prompt();
    const [asked, ahead] = [this.table.chooser.prompt(), this.ahead()];
    if (asked.endsWith("bring-back")) return word("solve.prompt.stranded");
    if (this.table.chooser.held?.cell || this.table.chooser.held?.strokes) return word("solve.prompt.held");
    const next = word(asked.endsWith(".lay") ? "solve.prompt.cell" : "solve.prompt.tile");
    return this.at === 0 && ahead ? `${next} ${word(ahead.best ? "solve.prompt.best" : "solve.prompt.variation")}` : next;
  }

  leave() {
    if (this.verdict.running || this.stopped || !this.findings.analysis) this.question = "";
    this.verdict.cancel();
    this.status.cancel();
  }
}
