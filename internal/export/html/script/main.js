// Opens the puzzle that the address names, and wires the buttons and keys.

class App {
  /** @param {Book} book */
  constructor(book) {
    this.book = book;
    this.progress = new Progress();
    this.board = new Board(book.words, (cell) => this.attempt.chooseCell(cell));
    this.index = 0;
    this.attempt = this.newAttempt();
  }

  newAttempt() {
    const puzzle = this.book.puzzles[this.index];
    /** @param {Mark} mark */
    const reached = (mark) => {
      if (this.progress.get(puzzle.id) !== "solved") this.progress.set(puzzle.id, mark);
      this.showList();
    };
    return new Attempt(puzzle, this.book.words, () => this.show(), reached);
  }

  /** Opens the puzzle whose id or number follows the #, or else the first one not yet tried. */
  open() {
    const { puzzles, words } = this.book;
    const name = location.hash.slice(1);
    const named = puzzles.findIndex((puzzle, i) => puzzle.id === name || String(i + 1) === name);
    this.index = named >= 0 ? named : Math.max(0, puzzles.findIndex((puzzle) => !this.progress.get(puzzle.id)));
    this.attempt.stop();
    this.attempt = this.newAttempt();
    showTask(this.attempt.puzzle, words);
    enable("previous", this.index > 0);
    enable("next", this.index + 1 < puzzles.length);
    this.showList();
    this.attempt.restart();
    if (byId("about").getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  /** @param {number} step */
  go(step) {
    const puzzle = this.book.puzzles[this.index + step];
    if (puzzle) location.hash = puzzle.id;
  }

  show() {
    this.board.show(this.attempt);
    showPanel(this.attempt, this.index + 1 < this.book.puzzles.length);
  }

  showList() {
    showList(this.book, this.progress, this.index);
  }

  forget() {
    if (!confirm(this.book.words.Page.ForgetAsk)) return;
    for (const puzzle of this.book.puzzles) this.progress.set(puzzle.id, "");
    this.showList();
  }

  start() {
    /** @type {Record<string, () => void>} what each button does, by its id */
    const buttons = {
      previous: () => this.go(-1),
      next: () => this.go(1),
      "go-on": () => this.go(1),
      turn: () => this.attempt.turnHeld(),
      "take-back": () => this.attempt.undo(),
      hint: () => this.attempt.hint(),
      undo: () => this.attempt.undo(),
      restart: () => this.attempt.restart(),
      solution: () => this.attempt.showSolution(),
      forget: () => this.forget(),
      "open-help": () => {
        byId("help").setAttribute("open", "");
        byId("help").scrollIntoView();
        focusWithin("help", "summary");
      },
    };
    for (const [id, press] of Object.entries(buttons)) byId(id).onclick = press;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = { t: buttons.turn, h: buttons.hint, u: buttons.undo, n: buttons.next, p: buttons.previous, escape: () => this.attempt.cancel() };
    addEventListener("keydown", (event) => {
      if (!event.altKey && !event.ctrlKey && !event.metaKey) keys[event.key.toLowerCase()]?.();
    });
    addEventListener("hashchange", () => this.open());
    addEventListener("storage", () => this.showList());
    byId("main").hidden = false;
    this.open();
  }
}

if ("DecompressionStream" in globalThis) {
  unpack(byId("data").textContent ?? "").then((book) => new App(book).start());
} else {
  byId("too-old").hidden = false;
}
