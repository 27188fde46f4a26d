// Making a pack. Generating goes on while another screen is shown.

import { acceptPasting } from "../parts/opener.js";
import { lines } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { button, input, notify, row } from "../parts/widgets.js";
import { word } from "../parts/words.js";
import { Card } from "./card.js";
import { askToDownload } from "./download.js";
import { Options } from "./options.js";
import { pack } from "./store.js";

export class PackScreen {
  constructor() {
    /** @type {Map<string, Card>} by all that each shows */
    this.cards = new Map();
    this.options = new Options();
    this.making = new Status("generate");
    this.generateButton = button("generate", word("pack.generate"), () => this.generate(), { class: "main" });
    this.options.element.onkeydown = (event) => event.key === "Enter" && event.target instanceof HTMLInputElement ? this.generateButton.click() : undefined;
    const files = input("files", { type: "file", multiple: "", hidden: "" });
    files.onchange = () => {
      this.upload(...(files.files ?? []));
      files.value = "";
    };
    this.browse = button("browse", word("pack.browse"), () => files.click());
    this.heading = html("h2", {});
    this.folder = html("p", { class: "aside folder" });
    this.download = button("download", word("download.open"), askToDownload, { class: "main" });
    this.sort = button("sort", word("pack.sort"), () => pack.edit({ sort: true }), { class: "quiet" });
    this.dropAll = button("drop-all", word("pack.drop-all"), () => pack.edit({ drop: pack.listing?.puzzles.map((puzzle) => puzzle.file) }), { class: "quiet" });
    this.undo = button("undo", "", () => pack.edit({ undo: true }));
    this.tools = html("div", { class: "tools" }, this.sort, this.dropAll, this.undo);
    this.empty = html("p", { class: "empty" });
    this.list = html("ol", { class: "cards" });
    dropDoubleTaps(this.list);
    this.element = html(
      "section",
      { class: "making" },
      html("div", { class: "card" }, html("h1", {}, word("home.pack.heading")), this.options.element, this.options.more, row(this.generateButton, this.browse, files), this.making.element),
      html("div", { class: "contents" }, html("div", { class: "heading" }, this.heading, this.download), this.folder, this.tools, this.empty, this.list),
    );
    this.making.tell(word("pack.help"));
    pack.addEventListener("change", () => this.draw());
    acceptPasting(this.element, (...given) => this.upload(...given));
  }

  show() {
    this.draw();
    pack.load();
  }

  /** Brings the cards up to date, and touches only those that are out of place. */
  draw() {
    const { folder = "", title = "", puzzles = [], undo: steps } = (!pack.trouble && pack.listing) || {};
    const undo = steps?.[0] && (steps[0].dropped ? "drop" : "sort");
    const keys = puzzles.map((puzzle) => JSON.stringify(puzzle));
    this.cards = new Map(puzzles.map((puzzle, i) => [keys[i], this.cards.get(keys[i]) ?? new Card(puzzle)]));
    const elements = [...this.cards.values()].flatMap((card, i) => {
      const { chapter } = card.puzzle;
      card.update(i + 1, puzzles.length);
      return chapter && chapter !== puzzles[i - 1]?.chapter ? [html("li", { class: "chapter" }, html("h3", {}, chapter)), card.element] : [card.element];
    });
    const wanted = new Set(/** @type {Element[]} */ (elements));
    for (const element of [...this.list.children]) if (!wanted.has(element)) element.remove();
    for (const [i, element] of elements.entries()) if (this.list.children[i] !== element) this.list.insertBefore(element, this.list.children[i] ?? null);
    this.heading.textContent = `${title || word("pack.yours")} (${puzzles.length})`;
    this.folder.textContent = folder && word("pack.folder", { folder });
    this.undo.textContent = word(undo ? "pack.undo." + undo : "undo");
    this.empty.textContent = pack.trouble || word("pack.empty");
    this.empty.hidden = puzzles.length > 0 || !(folder || pack.trouble);
    this.tools.hidden = !puzzles.length && !undo;
    for (const element of [this.download, this.sort, this.dropAll]) enable(element, puzzles.length);
    enable(this.undo, undo);
  }

  /**
   * Runs one piece of work that adds puzzles. Stopping it keeps those that it has added.
   * @param {(task: Required<import("../parts/server.js").Task>) => Promise<void>} work
   * @param {(headway: Headway) => string} doing
   * @param {() => void} stopped
   */
  async add(work, doing, stopped) {
    if (this.making.running) return;
    /** @param {boolean} free */
    const offer = (free) => [this.generateButton, this.browse].forEach((element) => enable(element, free));
    offer(false);
    await this.making.run(work, { doing, stopped, patience: 0 });
    offer(true);
    pack.grown();
  }

  generate() {
    const request = this.options.request();
    if (!request) return;
    let found = 0;
    const ended = () => this.making.tell(word(found ? "pack.generated" : "pack.none-yet", { n: found }), found ? "good" : "");
    /** @param {import("../parts/server.js").Task} task */
    const work = async (task) => {
      for await (const _ of lines("pack/generate", { ...request, count: request.count - found }, task)) {
        found++;
        pack.grown();
      }
      ended();
    };
    this.add(work, ({ attempts = 0 }) => word("pack.generating", { done: found, total: request.count, n: attempts }), ended);
  }

  /** @param {...Blob} files */
  upload(...files) {
    let taken = 0;
    /** @type {string[]} */
    const faults = [];
    const ended = () => {
      const left = faults.length ? " " + word("pack.left-out", { n: faults.length }) : "";
      this.making.tell(word(taken ? "pack.generated" : "pack.none-added", { n: taken }) + left, left ? "note" : taken ? "good" : "");
      notify(faults.join("\n"));
    };
    /** @param {import("../parts/server.js").Task} task */
    const work = async (task) => {
      for (const file of files) {
        const { added, left_out } = await pack.upload(file, task);
        taken += added.length;
        faults.push(...left_out);
      }
      ended();
    };
    this.add(work, () => word("pack.checking"), ended);
  }
}
