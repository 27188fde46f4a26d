// How far the player has got with each puzzle. It is stored by the puzzle's id, so it holds
// in any page that has the puzzle. Where storage is refused, it lasts until the page is closed.

/** @typedef {"" | "hinted" | "solved" | "helped" | "seen"} Standing helped is solved after a hint */
/** @typedef {"hint" | "solve" | "solution"} Deed */

/** @type {Record<string, Record<Deed, Standing> | undefined>} the other standings are final */
const STANDING_AFTER = {
  "": { hint: "hinted", solve: "solved", solution: "seen" },
  hinted: { hint: "hinted", solve: "helped", solution: "seen" },
};

const STORAGE_PREFIX = "fivefive:";

class Progress {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** @type {Map<string, Standing>} what could not be stored */
    this.unstored = new Map();
    this.refused = false;
    this.store("probe", "seen");
    this.store("probe", "");
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {Standing}
   */
  of({ key }) {
    try {
      const stored = this.unstored.get(key) ?? localStorage.getItem(STORAGE_PREFIX + key);
      return stored === "hinted" || stored === "solved" || stored === "helped" || stored === "seen" ? stored : "";
    } catch {
      return "";
    }
  }

  /** @param {Puzzle} puzzle */
  isOpen(puzzle) {
    return this.of(puzzle) in STANDING_AFTER;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Deed} deed
   */
  record(puzzle, deed) {
    const next = STANDING_AFTER[this.of(puzzle)]?.[deed];
    if (next) this.store(puzzle.key, next);
    this.changed();
  }

  /** @param {Puzzle[]} puzzles */
  clear(puzzles) {
    for (const { key } of puzzles) this.store(key, "");
    this.changed();
  }

  /**
   * @param {string} key
   * @param {Standing} standing
   */
  store(key, standing) {
    try {
      if (standing) localStorage.setItem(STORAGE_PREFIX + key, standing);
      else localStorage.removeItem(STORAGE_PREFIX + key);
      this.unstored.delete(key);
    } catch {
      this.unstored.set(key, standing);
      this.refused = true;
    }
  }

  /**
   * Says how many puzzles are solved, and how.
   * @param {Puzzle[]} puzzles
   * @param {Say} say
   */
  summary(puzzles, say) {
    const [solved, helped, seen] = ["solved", "helped", "seen"].map((standing) => puzzles.filter((puzzle) => this.of(puzzle) === standing).length);
    return [
      say("page.progress.solved", { n: solved, total: puzzles.length }),
      ...(helped ? [say("page.progress.helped", { n: helped })] : []),
      ...(seen ? [say("page.progress.seen", { n: seen })] : []),
    ].join(", ");
  }
}
