// Which puzzles are solved. Marks are kept by id, so they hold in any page that has
// the puzzle. Where the browser refuses storage, they last until the page is closed.

/** @typedef {"solved" | "seen" | ""} Mark */

class Progress {
  constructor() {
    /** @type {Map<string, Mark>} marks that could not be stored */
    this.unstored = new Map();
  }

  /**
   * @param {string} id
   * @returns {Mark}
   */
  get(id) {
    try {
      const mark = this.unstored.get(id) ?? localStorage.getItem("fivefive:" + id);
      return mark === "solved" || mark === "seen" ? mark : "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} id
   * @param {Mark} mark
   */
  set(id, mark) {
    try {
      if (mark) localStorage.setItem("fivefive:" + id, mark);
      else localStorage.removeItem("fivefive:" + id);
      this.unstored.delete(id);
    } catch {
      this.unstored.set(id, mark);
    }
  }
}
