// A played game, move by move, with its faults and the better moves.

import { go, itemsOf, numberOf, startOf } from "../parts/address.js";
import { bench, Caption, GameTable, moveMarks } from "../parts/bench.js";
import { ask, replay } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { moveNumbers, Stepper } from "../parts/stepper.js";
import { startAt } from "../parts/table.js";
import { actions, button, depthChoice } from "../parts/widgets.js";
import { facts, listOf, playerName, word } from "../parts/words.js";
import { valueText } from "../solve/values.js";

/** @type {Record<string, string | undefined>} */
const SIGNS = { blunder: "??", "missed-win": "?", "slower-win": "?!" };

export class ReviewScreen {
  constructor() {
    /** @type {Params} */
    this.params = {};
    this.question = "";
    /** @type {Step[]} */
    this.steps = [];
    /** @type {Review | undefined} */
    this.review = undefined;

    this.verdict = new Status("verdict");
    this.status = new Status("step");
    this.table = new GameTable(() => {}, () => {});
    this.stepper = new Stepper((at) => this.goTo(at));
    this.stepper.list.classList.add("wrapped");
    this.nextFault = button("fault", word("review.next-fault"), () => this.goTo(this.faults().find((at) => at > this.stepper.at) ?? this.faults()[0]));
    this.stepper.element.append(this.nextFault);
    this.depth = depthChoice();
    this.depth.onchange = () => go("review", { ...this.params, max: this.depth.value });
    this.caption = new Caption(this.depth);
    this.solveButton = button("solve", word("review.solve"), () => this.solveBefore());
    this.playOn = button("play-on", word("review.play-on"), () => go("game", { ...this.params, at: undefined, max: undefined }));
    this.element = bench([this.caption.element, this.verdict.element], this.table.element, [
      this.stepper.element,
      this.status.element,
      this.stepper.list,
      actions(this.playOn, this.solveButton, button("new", word("review.another"), () => go("play", {}))),
    ]);
    this.keys = this.stepper.keys();
  }

  /** @param {number} at */
  goTo(at) {
    go("review", { ...this.params, at }, { replace: true });
  }

  /** Returns the places of the faulty moves, from 1. */
  faults() {
    return this.review?.moves.flatMap((move, i) => (move.mark ? [i + 1] : [])) ?? [];
  }

  solveBefore() {
    go("solve", { ...startAt(startOf(this.params), this.steps[this.stepper.at - 1]), max: this.params.max });
  }

  /** @param {Params} params */
  show(params) {
    const [start, moves, max] = [startOf(params), itemsOf(params.moves), numberOf(params.max, 3, 1, facts.max_n)];
    const question = JSON.stringify([start, moves, max, params.resigned]);
    this.params = params;
    this.depth.value = String(max);
    this.caption.show(word("review.caption"), start);
    if (question === this.question) return this.draw();
    [this.question, this.steps, this.review] = [question, [], undefined];
    this.table.reset();
    this.draw();
    this.verdict.run(
      async (task) => {
        this.steps = (await replay({ ...start, moves, at: 0 }, task)).steps;
        moves.length = this.steps.length - 1;
        this.draw();
        /** @param {Headway} headway */
        const report = ({ moves: done = 0 }) => task.report({ done, total: moves.length });
        /** @type {{review: Review, summary: string[]}} */
        const { review, summary } = await ask("review", { ...start, moves, resigned: params.resigned, max }, { ...task, report });
        this.review = { ...review, moves: (review.moves ?? []).map((move, i) => (i + 1 === review.losing_move && review.deeper) || move) };
        this.sumUp(summary);
        this.draw();
      },
      { doing: ({ done }) => word("review.working", { done, n: moves.length }) },
    );
  }

  /** @param {string[]} summary how the game ended and, if that is known, how it was lost */
  sumUp(summary) {
    const { review } = this;
    if (!review) return;
    const show = review.losing_move ?? review.lost_by ?? this.faults()[0];
    const action = show ? { name: "show", label: word("review.show"), press: () => this.goTo(show) } : undefined;
    this.verdict.tell([html("strong", {}, summary[0]), " " + (summary[1] ?? word(this.faults().length ? "review.faults" : "review.faultless", { n: this.faults().length, max: review.max }))], "", action);
  }

  draw() {
    const { steps, review } = this;
    const moves = itemsOf(this.params.moves).slice(0, Math.max(0, steps.length - 1));
    const at = numberOf(this.params.at, moves.length, 0, moves.length);
    const numbers = moveNumbers(steps, true);
    this.stepper.show(steps, moves, at, numbers, review?.moves.map((move) => SIGNS[move.mark ?? ""]));
    enable(this.nextFault, this.faults().length);
    enable(this.solveButton, at > 0);
    this.playOn.hidden = !!(steps.at(-1)?.winner || this.params.resigned);
    if (!steps.length) return this.status.tell("");
    const judged = review?.moves[at - 1];
    const better = judged?.better ?? [];
    this.table.set(steps, moves, at, []);
    this.table.draw(
      { marks: better.flatMap((move) => moveMarks(move, "good").marks) },
      ...(better.length <= 3 ? better.map((move) => moveMarks(move, "good")) : []),
      at ? moveMarks(moves[at - 1], judged?.mark ? "bad" : "moved") : {},
    );
    if (at === 0) return this.status.tell(word("review.start"));
    const played = word("review.played", { move: `${numbers[at - 1]}\u00a0${moves[at - 1]}`, player: playerName(steps[at - 1].to_move) });
    if (!judged?.mark || !judged.best) {
      const value = steps[at].winner ? word("review.completes") : judged ? valueText(judged, judged.within) : "";
      return this.status.tell([html("strong", {}, played), ` ${value && word("review.value", { value })} ${word("review.step-on")}`]);
    }
    const advice = word(judged.best.result === "win" ? "review.better-win" : "review.better", { moves: listOf(better), n: judged.best.in ?? judged.within });
    this.status.tell([html("strong", {}, played), ` ${word("review.mark." + judged.mark, { n: judged.in ?? judged.within })} ${advice}`], judged.mark === "blunder" ? "bad" : "note");
  }

  leave() {
    if (!this.review) this.question = "";
    this.verdict.cancel();
  }
}
