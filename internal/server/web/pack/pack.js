// Making a pack. Generating goes on while another screen is shown.

import { ask, lines } from "../parts/server.js";
import { Status } from "../parts/status.js";
import { button, download, enable, field, input, row } from "../parts/widgets.js";
import { facts, say, word } from "../parts/words.js";
import { Card } from "./card.js";
import { Options } from "./options.js";
import { pack, textOf } from "./store.js";

export class PackScreen {
  constructor() {
    /** @type {Map<string, Card>} */
    this.cards = new Map();
    this.options = new Options();
    this.making = new Status("generate");
    this.saving = new Status("download");
    this.generateButton = button("generate", word("pack.generate"), () => this.generate(), { class: "main" });
    this.options.element.onsubmit = (event) => {
      event.preventDefault();
      this.generateButton.click();
    };
    this.title = input("title", { placeholder: say("game.title"), maxlength: 200 });
    this.title.oninput = () => {
      pack.title = this.title.value;
      pack.save();
    };
    this.downloads = ["pdf", "html", "zip"].map((format) => button(format, word("pack.format." + format), () => this.save(format)));
    this.heading = html("h2", {});
    this.dropAll = button("drop-all", "", () => pack.mark(() => true, pack.kept().length > 0), { class: "quiet" });
    this.sort = button("sort", word("pack.sort"), () => pack.sort(), { class: "quiet" });
    this.list = html("ol", { class: "cards" });
    dropDoubleTaps(this.list);
    dropDoubleTaps(this.dropAll);
    this.element = html(
      "section",
      { class: "making" },
      html("div", { class: "card" }, html("h1", {}, word("home.pack.heading")), this.options.element, row(this.generateButton), this.making.element, this.options.more),
      html(
        "div",
        { class: "contents" },
        html("div", { class: "downloads" }, field(word("field.title"), this.title), row(...this.downloads), this.saving.element),
        html("div", { class: "heading" }, this.heading, this.sort, this.dropAll),
        this.list,
      ),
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
    if (this.title.value !== pack.title) this.title.value = pack.title;
    this.heading.textContent = word("pack.contents", { n: kept.length });
    this.dropAll.textContent = word(kept.length ? "pack.drop-all" : "pack.put-all-back");
    this.dropAll.hidden = this.sort.hidden = pack.entries.length === 0;
    for (const element of this.downloads) enable(element, kept.length);
    if (!this.saving.running) this.saving.tell(word(kept.length ? "pack.ready" : "pack.empty"));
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

  /** @param {string} format */
  save(format) {
    const request = { text: textOf(pack.kept()), format, title: pack.title.trim(), lang: document.documentElement.lang };
    const total = pack.kept().length;
    this.saving.run(
      async (task) => {
        /** @type {{data: string, warnings?: string[]}} */
        const { data, warnings } = await ask("/api/export", request, { ...task, report: ({ done }) => task.report({ done, total }) });
        const name = `${request.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60) || "puzzles"}.${format}`;
        download(name, Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)));
        this.saving.tell(word(warnings?.length ? "pack.saved-but" : "pack.saved", { name }), warnings?.length ? "note" : "good");
      },
      { doing: ({ done }) => word("pack.saving", { done, total }) },
    );
  }
}
