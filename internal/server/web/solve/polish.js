// Sound and economical puzzles beside the table that they come from: versions of a position
// for the job polish, and ways to fill a sketch in for the job complete.

import { addToPack, saveFile } from "../pack/add.js";
import { go, itemsOf, maxFor, numberOf, startOf } from "../parts/address.js";
import { bench, Caption } from "../parts/bench.js";
import { ask } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { roomyFrame, tilesAt } from "../parts/table.js";
import { button, choice, field, row, select } from "../parts/widgets.js";
import { facts, listOf, playerName, say, taskOf, word } from "../parts/words.js";
import { draftOf, requestOf } from "./draft.js";

export class Polish {
  /** @param {"polish" | "complete"} job */
  constructor(job) {
    this.job = job;
    /** @type {Params} */
    this.params = {};
    /** @type {Tile[]} */
    this.tiles = [];
    this.status = new Status(job);
    const table = html("div", {});
    this.board = new Board(table, say, job === "polish" ? { pick: (cell) => this.toggle(cell) } : {});
    this.level = choice("unique", ["key", "line", "strict"]);
    this.key = select("key", []);
    this.goal = choice("goal", ["win", "save"]);
    for (const control of [this.level, this.key, this.goal]) control.onchange = () => this.change({ [control.name]: control.value });
    this.versions = html("div", { class: "versions" });
    this.caption = new Caption(button("back", word("polish.back"), () => go(job === "polish" ? "solve" : "setup", { ...this.params, keep: "", keys: "" })));
    const other = job === "polish" ? this.key : this.goal;
    this.element = bench([this.caption.element, this.status.element], table, [
      html("p", { class: "aside" }, word(job + ".help")),
      html("div", { class: "fields" }, field(word("field.unique"), this.level), field(word("field." + other.name), other)),
      this.versions,
    ]);
  }

  /** @param {import("../parts/address.js").Values} values */
  change(values) {
    go(this.job, { ...this.params, ...values }, { replace: true });
  }

  /** @param {Cell} cell */
  toggle(cell) {
    const kept = itemsOf(this.params.keep);
    if (kept.includes(cell)) this.change({ keep: kept.filter((other) => other !== cell) });
    else if (this.tiles.some((tile) => tile.cell === cell)) this.change({ keep: [...kept, cell] });
  }

  /** @param {Params} params */
  show(params) {
    const { job } = this;
    const [start, keep, draft] = [startOf(params), itemsOf(params.keep), draftOf(params)];
    if (!draft) return go("setup", params, { replace: true });
    const keys = [...new Set([...itemsOf(params.key), ...itemsOf(params.keys)])];
    const [max, save] = [numberOf(params.max, 3, 1, facts.max_n), params.goal === "save"];
    [this.params, this.tiles] = [params, draft.tiles];
    this.caption.show(word(job + ".heading", { player: playerName(draft.toMove) }), start);
    this.level.disabled = save;
    this.level.value = ["key", "strict"].find((level) => level === params.unique) ?? "line";
    this.goal.value = save ? "save" : "win";
    this.key.replaceChildren(html("option", { value: "" }, word("any")), ...keys.map((key) => html("option", {}, key)));
    this.key.value = params.key ?? "";
    this.versions.replaceChildren();
    const marks = this.tiles.filter(({ cell }) => keep.includes(cell)).map(({ cell }) => ({ cell, kind: "hinted", label: "✓", said: word("polish.kept") }));
    this.board.show({ tiles: this.tiles, frame: roomyFrame(this.tiles), marks });
    const subject = job === "complete" ? { ...requestOf(draft), goal: this.goal.value } : { ...start, keep: params.keep, key: itemsOf(params.key), save_in: save ? numberOf(params.save, max, 1, max) : 0 };
    this.status.run(
      async (task) => {
        /** @type {{versions: Version[]}} */
        const { versions } = await ask(job, { ...subject, unique: this.level.value, max }, task);
        this.versions.replaceChildren(...versions.map((version, i) => this.card(version, i)));
        if (versions.length === 0) this.status.tell(word(job + ".nothing", { n: max }), "note");
        else this.status.tell(word(versions[0].changes.length ? job + ".found" : "polish.needless", { n: versions.length }), "good");
      },
      { doing: () => word(job + ".working") },
    );
  }

  /**
   * Shows a version in the original's frame, with what has changed marked.
   * @param {Version} version
   * @param {number} index
   */
  card(version, index) {
    const start = { ...startOf(this.params), position: version.position, origin: version.origin };
    const tiles = tilesAt(version);
    const marks = version.changes.map(({ from = "", to }) => (to ? { cell: to, kind: "good" } : { cell: from, kind: "bad", label: "×" }));
    const arrows = version.changes.flatMap(({ from, to }) => (from && to ? [{ from, to, kind: "good" }] : []));
    const changes = [...new Set(version.changes.map(({ kind }) => kind))].map((kind) => {
      const cells = version.changes.filter((change) => change.kind === kind).map(({ from, to }) => (kind === "move" ? `${from}\u00a0→\u00a0${to}` : (from ?? to)));
      return word("polish.change." + kind, { cells: cells.join(", ") });
    });
    const carried = { title: this.params.title, max: maxFor(version) };
    const summary = [
      taskOf(version) + ".",
      word("solve.keys", { n: version.keys.length, moves: listOf(version.keys) }),
      version.win_in && word("level." + version.unique),
      tiles.length !== this.tiles.length && word("polish.tiles", { n: tiles.length, before: this.tiles.length }),
    ];
    return html(
      "article",
      { class: "card version" },
      picture({ tiles, marks, arrows, frame: frameAround([...tiles, ...this.tiles], 1) }),
      html("div", {}, html("h2", {}, word("polish.version", { n: index + 1 })), html("p", {}, html("strong", {}, changes.join(" ") || word("polish.unchanged"))), html("p", {}, summary.filter(Boolean).join(" "))),
      row(
        button("use", word("polish.use"), () => go("solve", { ...start, ...carried }), { class: "main" }),
        button("add", word("pack.add"), () => addToPack(start, carried, this.status)),
        button("save", word("save"), () => saveFile(start, carried, this.status)),
      ),
    );
  }

  leave() {
    this.status.cancel();
  }
}
