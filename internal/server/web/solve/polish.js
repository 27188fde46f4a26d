// Polishing: sound and economical versions of a position, side by side with the original.

import { addToPack } from "../pack/add.js";
import { go, itemsOf, maxFor, numberOf, startOf } from "../parts/address.js";
import { bench, Caption } from "../parts/bench.js";
import { ask, replay, sourceOf } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { roomyFrame, tilesAt } from "../parts/table.js";
import { button, choice, field, row, select } from "../parts/widgets.js";
import { facts, listOf, say, taskOf, word } from "../parts/words.js";

export class Polish {
  constructor() {
    /** @type {Params} */
    this.params = {};
    /** @type {Tile[]} */
    this.tiles = [];
    this.status = new Status("polish");
    const table = html("div", {});
    this.board = new Board(table, say, { pick: (cell) => this.toggle(cell) });
    this.level = choice("unique", ["key", "line", "strict"]);
    this.key = select("key", []);
    for (const control of [this.level, this.key]) control.onchange = () => this.change({ [control.name]: control.value });
    this.versions = html("div", { class: "versions" });
    this.caption = new Caption(button("back", word("polish.back"), () => this.solve(startOf(this.params))));
    this.element = bench([this.caption.element, this.status.element], table, [
      html("p", { class: "aside" }, word("polish.help")),
      html("div", { class: "fields" }, field(word("field.unique"), this.level), field(word("field.key"), this.key)),
      this.versions,
    ]);
  }

  /** @param {import("../parts/address.js").Values} values */
  change(values) {
    go("polish", { ...this.params, ...values }, { replace: true });
  }

  /** @param {Cell} cell */
  toggle(cell) {
    const kept = itemsOf(this.params.keep);
    if (kept.includes(cell)) this.change({ keep: kept.filter((other) => other !== cell) });
    else if (this.tiles.some((tile) => tile.cell === cell)) this.change({ keep: [...kept, cell] });
  }

  /** @param {Start} start */
  solve(start, max = this.params.max) {
    go("solve", { ...start, title: this.params.title, max });
  }

  /** @param {Params} params */
  show(params) {
    const [start, keep] = [startOf(params), itemsOf(params.keep)];
    const keys = [...new Set([...itemsOf(params.key), ...itemsOf(params.keys)])];
    if (start.position !== this.params.position) this.board.show({ tiles: (this.tiles = []), frame: roomyFrame([]) });
    this.params = params;
    this.caption.show(word("polish.heading"), start);
    this.level.disabled = !!params.save;
    this.level.value = ["key", "strict"].find((level) => level === params.unique) ?? "line";
    this.key.replaceChildren(html("option", { value: "" }, word("any")), ...keys.map((key) => html("option", {}, key)));
    this.key.value = params.key ?? "";
    this.versions.replaceChildren();
    this.status.run(
      async (task) => {
        this.tiles = tilesAt((await replay(start, [], 0, task)).steps[0]);
        const marks = keep.map((cell) => ({ cell, kind: "hinted", label: "✓", said: word("polish.kept") }));
        this.board.show({ tiles: this.tiles, frame: roomyFrame(this.tiles), marks });
        // Polishing keeps the first move of a puzzle's solution.
        const save_in = params.save ? numberOf(params.save, 1, 1, facts.max_n) : undefined;
        const text = JSON.stringify({ position: start.position, save_in, solution: params.key ? [params.key] : undefined });
        const request = { ...sourceOf(start), text, keep: keep.join(" "), unique: this.level.value, max: numberOf(params.max, 3, 1, facts.max_n) };
        /** @type {{versions: Version[]}} */
        const { versions } = await ask("/api/polish", request, task);
        this.versions.replaceChildren(...versions.map((version, i) => this.card(version, i)));
        if (versions.length === 0) this.status.tell(word("polish.nothing"), "note");
        else this.status.tell(word(versions[0].changes.length ? "polish.found" : "polish.needless", { n: versions.length }), "good");
      },
      { doing: () => word("polish.working") },
    );
  }

  /**
   * Shows a version in the original's frame, with what has changed marked.
   * @param {Version} version
   * @param {number} index
   */
  card(version, index) {
    const start = { ...startOf(this.params), position: version.position };
    const tiles = tilesOf(version.position, version.origin);
    const marks = version.changes.map(({ from = "", to }) => (to ? { cell: to, kind: "good" } : { cell: from, kind: "bad", label: "×" }));
    const arrows = version.changes.flatMap(({ from, to }) => (from && to ? [{ from, to, kind: "good" }] : []));
    const changes = [...new Set(version.changes.map(({ kind }) => kind))].map((kind) => {
      const cells = version.changes.filter((change) => change.kind === kind).map(({ from, to }) => (kind === "move" ? `${from}\u00a0→\u00a0${to}` : (from ?? to)));
      return word("polish.change." + kind, { cells: cells.join(", ") });
    });
    const max = maxFor(version);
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
        button("use", word("polish.use"), () => this.solve(start, max), { class: "main" }),
        button("add", word("pack.add"), () => addToPack(start, { title: this.params.title, max }, this.status)),
      ),
    );
  }

  leave() {
    this.status.cancel();
  }
}
