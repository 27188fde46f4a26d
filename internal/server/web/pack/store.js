// The pack, which is a folder on the server's disk. The server makes each edit, and answers
// with the pack as it then stands.

import { ask, base64, keepKey, Refusal } from "../parts/server.js";
import { recall, remember } from "../parts/storage.js";
import { notify } from "../parts/widgets.js";
import { word } from "../parts/words.js";

/** How many puzzles of an earlier version's pack are sent at once, so that no request meets the time limit. */
const BATCH = 10;

class Store extends EventTarget {
  constructor() {
    super();
    /** @type {Listing | undefined} */
    this.listing = undefined;
    /** Why there is no listing. */
    this.trouble = "";
    /** Requests go one after another, so that the last answer is the latest. */
    this.queue = Promise.resolve();
    this.stale = false;
    this.inherited = false;
    this.otherTabs = new BroadcastChannel("pack");
    this.otherTabs.onmessage = () => this.load();
    addEventListener("focus", () => this.load()); // a command may have changed the folder
  }

  /**
   * Sends an edit, or with none only lists the pack.
   * @param {Edit} [change]
   */
  edit(change) {
    return (this.queue = this.queue.then(async () => {
      this.stale = false;
      try {
        [this.listing, this.trouble] = [await ask("pack", change ?? {}, {}), ""];
        if (change) this.otherTabs.postMessage("");
        keepKey();
        if (!this.inherited) this.inherit().catch((error) => notify(error.message));
      } catch (error) {
        if (!(error instanceof Refusal)) return reportError(error);
        if (change) notify(error.message);
        else this.trouble = error.message;
      }
      this.dispatchEvent(new Event("change"));
    }));
  }

  load() {
    if (!this.stale) this.edit();
    this.stale = true;
    return this.queue;
  }

  /** Brings every tab up to date, once puzzles have been added. */
  grown() {
    this.otherTabs.postMessage("");
    return this.load();
  }

  /**
   * Adds the sound puzzles of a file or a zip.
   * @param {Blob} file
   * @param {import("../parts/server.js").Task} task
   * @returns {Promise<Intake>}
   */
  async upload(file, task) {
    const request = { name: file instanceof File ? file.name : "", content: await base64(file) };
    return (await ask("pack/upload", request, task).finally(() => this.grown())) ?? { added: [], left_out: [] };
  }

  /** Takes in the pack that version 0.2 kept in the browser. A puzzle leaves the browser only once it is on disk. */
  async inherit() {
    this.inherited = true;
    const stored = recall("pack");
    /** @type {{id: string, text: string, dropped?: boolean}[]} */
    let left = Array.isArray(stored) ? stored : [];
    const [all, { title = "", author = "" }] = [left, Object(recall("pack-book"))];
    if (all.length === 0) return;
    notify(word("pack.inheriting"));
    if (!this.listing?.puzzles.length && !this.listing?.title) await this.edit({ title: title.trim(), author: author.trim() });
    for (let i = 0; i < all.length; i += BATCH) {
      const batch = all.slice(i, i + BATCH);
      const { added } = await this.upload(new Blob([batch.map((puzzle) => puzzle.text).join("---\n")]), {});
      left = left.filter(({ id }) => !batch.some((one) => one.id === id) || !this.listing?.puzzles.some((one) => one.id === id));
      remember("pack", left);
      const drop = this.listing?.puzzles.filter(({ id }) => added.includes(id) && batch.some((one) => one.id === id && one.dropped)).map((one) => one.file);
      if (drop?.length) await this.edit({ drop });
    }
    notify(word(left.length ? "pack.inherited-but" : "pack.inherited", { n: left.length, folder: this.listing?.folder ?? "" }));
  }
}

export const pack = new Store();
