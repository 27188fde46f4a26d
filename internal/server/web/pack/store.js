// The pack in hand. The browser keeps it, so it survives a reload and every tab sees the same one.

import { recall, remember, watch } from "../parts/storage.js";

class Store extends EventTarget {
  constructor() {
    super();
    /** @type {(PackPuzzle & {dropped?: boolean})[]} a dropped puzzle keeps its place, and can be put back */
    this.entries = [];
    this.load();
    watch("pack", () => {
      this.load();
      this.dispatchEvent(new Event("change"));
    });
  }

  load() {
    const entries = recall("pack");
    this.entries = Array.isArray(entries) ? entries : [];
  }

  save() {
    remember("pack", this.entries);
    this.dispatchEvent(new Event("change"));
  }

  kept() {
    return this.entries.filter((entry) => !entry.dropped);
  }

  /**
   * Adds a puzzle at the end, and reports whether it is new.
   * @param {PackPuzzle} puzzle
   */
  add(puzzle) {
    if (this.kept().some((entry) => entry.id === puzzle.id)) return false;
    this.entries = [...this.entries.filter((entry) => entry.id !== puzzle.id), puzzle];
    this.save();
    return true;
  }

  /**
   * @param {(id: string) => boolean} chosen
   * @param {boolean} dropped
   */
  mark(chosen, dropped) {
    for (const entry of this.entries) if (chosen(entry.id)) entry.dropped = dropped;
    this.save();
  }

  /** Orders the puzzles from easy to hard. */
  sort() {
    this.entries.sort((a, b) => a.difficulty - b.difficulty || (a.win_in ?? a.save_in ?? 0) - (b.win_in ?? b.save_in ?? 0));
    this.save();
  }

  /** Forgets the puzzles that were dropped. */
  tidy() {
    if (this.kept().length === this.entries.length) return;
    this.entries = this.kept();
    this.save();
  }

  /**
   * Puts a puzzle in the place of another.
   * @param {string} id
   * @param {string} otherId
   */
  move(id, otherId) {
    const [from, to] = [id, otherId].map((wanted) => this.entries.findIndex((entry) => entry.id === wanted));
    if (from < 0 || to < 0) return;
    this.entries.splice(to, 0, ...this.entries.splice(from, 1));
    this.save();
  }
}

export const pack = new Store();

/** @type {(puzzles: PackPuzzle[]) => string} their files as one text */
export const textOf = (puzzles) => puzzles.map((puzzle) => puzzle.text).join("---\n");
