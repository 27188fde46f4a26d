// Making a pack. Generating goes on while another screen is shown.

import { lines } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { button, enable, row } from "../parts/widgets.js";
import { facts, word } from "../parts/words.js";
import { Card } from "./card.js";
import { askToDownload } from "./download.js";
import { Options } from "./options.js";
import { pack, textOf } from "./store.js";

export class PackScreen {
  constructor() {
    /** @type {Map<string, Card>} */
    this.cards = new Map();
    this.options = new Options();
    this.making = new Status("generate");
    this.generateButton = button("generate", word("pack.generate"), () => this.generate(), { class: "main" });
    this.options.element.onkeydown = (event) => event.key === "Enter" && event.target instanceof HTMLInputElement ? this.generateButton.click() : undefined;
    this.heading = html("h2", {});
    this.download = button("download", word("download.open"), askToDownload, { class: "main" });
    this.dropAll = button("drop-all", "", () => pack.mark(() => true, pack.kept().length > 0), { class: "quiet" });
    this.tools = html("div", { class: "tools" }, button("sort", word("pack.sort"), () => pack.sort(), { class: "quiet" }), this.dropAll);
    this.empty = html("p", { class: "empty" }, word("pack.empty"));
    this.list = html("ol", { class: "cards" });
    dropDoubleTaps(this.list);
    dropDoubleTaps(this.dropAll);
    this.element = html(
      "section",
      { class: "making" },
      html("div", { class: "card" }, html("h1", {}, word("home.pack.heading")), this.options.element, this.options.more, row(this.generateButton), this.making.element),
      html("div", { class: "contents" }, html("div", { class: "heading" }, this.heading, this.download), this.tools, this.empty, this.list),
    );
    this.making.tell(word("pack.help"));
    pack.addEventListener("change", () => this.draw());
  }

  show() {
    pack.tidy();
    this.draw();
  }

  /** Brings the cards up to date, and touches only those that are out of place. */
  draw() {
    const kept = pack.kept();
    for (const [id, card] of this.cards) {
      if (pack.entries.some((entry) => entry.id === id)) continue;
      card.element.remove();
      this.cards.delete(id);
    }
    for (const [i, entry] of pack.entries.entries()) {
      const card = this.cards.get(entry.id) ?? new Card(entry);
      this.cards.set(entry.id, card);
      card.update(kept.indexOf(entry) + 1, kept.length);
      if (this.list.children[i] !== card.element) this.list.insertBefore(card.element, this.list.children[i] ?? null);
    }
    this.heading.textContent = word("pack.contents", { n: kept.length });
    this.dropAll.textContent = word(kept.length ? "pack.drop-all" : "pack.put-all-back");
    this.tools.hidden = pack.entries.length === 0;
    this.empty.hidden = pack.entries.length > 0;
    enable(this.download, kept.length);
  }

  generate() {
    const request = this.options.request();
    const room = facts.max_items - pack.kept().length;
    if (!request || this.making.running) return;
    if (room <= 0) return this.making.tell(word("pack.full", { n: facts.max_items }), "note");
    const count = Math.min(request.count, room);
    let found = 0;
    const ended = () => this.making.tell(word("pack.generated", { n: found }), found ? "good" : "");
    this.making.run(
      async (task) => {
        enable(this.generateButton, false);
        try {
          const exclude = textOf([...pack.kept(), ...pack.entries.filter((entry) => entry.dropped)].slice(0, facts.max_items));
          for await (const puzzle of lines("/api/generate", { ...request, count: count - found, exclude }, task)) if (pack.add(puzzle)) found++;
          ended();
        } finally {
          enable(this.generateButton, true);
        }
      },
      { doing: ({ attempts = 0 }) => word("pack.generating", { done: found, total: count, n: attempts }), stopped: ended, patience: 0 },
    );
  }
}
