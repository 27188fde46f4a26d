// Opens the puzzle that the address names, and wires the buttons and keys.

class App {
  /** @param {Book} book */
  constructor(book) {
    this.book = book;
    this.title = document.title;
    this.say = sayer(book.messages);
    this.progress = new Progress(() => this.showContents());
    this.index = 0;
    this.fetching = new AbortController();
    this.attempt = this.newAttempt();
    /** @type {Listener} */
    const listener = {
      pick: (cell) => this.attempt.pick(cell),
      pickFromHand: (tile) => this.attempt.chooser.pickFromHand(tile),
      lift: (tile) => this.attempt.chooser.lift(tile),
      drop: (tile, cell) => this.attempt.chooser.drop(tile, cell),
    };
    this.board = new Board(byId("table"), this.say, listener, byId("hands"));
  }

  newAttempt() {
    return new Attempt(this.book.puzzles[this.index], this.say, this.progress, (played) => this.show(played));
  }

  /** @param {number} index */
  numberOf(index) {
    return this.book.skipped + index + 1;
  }

  firstOpen() {
    return this.book.puzzles.findIndex((puzzle) => this.progress.isOpen(puzzle));
  }

  /**
   * Opens the puzzle whose id or number follows the #, or else the first one still to solve.
   * The address then names it, so that Back returns to it.
   */
  open() {
    const { puzzles } = this.book;
    const name = location.hash.slice(1);
    const byID = puzzles.findIndex((puzzle) => puzzle.id === name);
    const named = byID >= 0 ? byID : puzzles.findIndex((_, i) => String(this.numberOf(i)) === name);
    this.index = named >= 0 ? named : Math.max(0, this.firstOpen());
    this.attempt.stop();
    this.attempt = this.newAttempt();
    if (named < 0) history.replaceState(null, "", location.href.split("#")[0] + "#" + this.attempt.puzzle.id);
    document.title = `${this.attempt.puzzle.heading} – ${this.title}`;
    showTask(this.book, this.index, this.say);
    this.showContents();
    showCurrentInContents();
    if (name && named < 0) this.attempt.tell(this.say("page.no-such-puzzle", { name: name.slice(0, 20), number: this.numberOf(this.index) }), "bad");
    else this.show();
    this.attend();
    this.prepare(this.attempt);
  }

  /**
   * Fetches a puzzle's answers if the page lacks them, and then opens it again.
   * @param {Attempt} attempt
   */
  async prepare(attempt) {
    this.fetching.abort();
    if (attempt.puzzle.answers) return;
    const { signal } = (this.fetching = new AbortController());
    try {
      attempt.puzzle.answers = await fetchAnswers(this.book.source + attempt.puzzle.id, signal);
      this.open();
    } catch (error) {
      if (signal.aborted) return;
      attempt.phase = "unprepared";
      attempt.tell(this.say("page.unprepared", { why: error instanceof Error ? error.message : "" }), "bad");
    }
  }

  /** Brings the puzzle into sight, and takes the keyboard there from the list. */
  attend() {
    if (byId("about").getBoundingClientRect().top < 0) scrollTo(0, 0);
    if (byId("list").contains(document.activeElement)) this.board.focus();
  }

  /** @param {number} index */
  go(index) {
    const puzzle = this.book.puzzles[index];
    if (puzzle) location.hash = puzzle.id;
  }

  /** @returns {Onward & {index: number}} */
  onward() {
    const { say, book, index } = this;
    if (index + 1 < book.puzzles.length) return { index: index + 1, advice: say("page.advice.next"), button: say("page.next") };
    const open = this.firstOpen();
    const values = { progress: this.progress.summary(book.puzzles, say), number: this.numberOf(open) };
    if (open < 0) return { index: open, advice: say("page.ending.all", values), button: "" };
    return { index: open, advice: say("page.ending.some", values), button: say("game.puzzle", { n: values.number }) };
  }

  /** @param {Move} [played] */
  show(played) {
    this.board.show(this.attempt.scene(), played);
    showPanel(this.attempt, this.onward(), this.board);
  }

  showContents() {
    showContents(this.book.puzzles, this.index, this.progress, this.say);
  }

  start() {
    const help = /** @type {HTMLDialogElement} */ (byId("help"));
    /** @type {Record<string, () => void>} what each button does, by its id */
    const buttons = {
      previous: () => this.go(this.index - 1),
      next: () => this.go(this.index + 1),
      "go-on": () => this.go(this.onward().index),
      turn: () => this.attempt.chooser.turn(),
      "take-back": () => (this.attempt.phase === "unprepared" ? this.open() : this.attempt.undo()),
      reveal: () => this.attempt.reveal(),
      hint: () => this.attempt.hint(),
      undo: () => this.attempt.undo(),
      restart: () => this.attempt.restart(),
      solution: () => this.attempt.showSolution(),
      forget: () => confirm(this.say("page.forget-ask")) && this.progress.clear(this.book.puzzles),
      "open-help": () => help.showModal(),
      "close-help": () => help.close(),
    };
    for (const [id, press] of Object.entries(buttons)) byId(id).onclick = press;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = { t: buttons.turn, h: buttons.hint, u: buttons.undo, n: buttons.next, p: buttons.previous, escape: () => this.attempt.cancel() };
    addEventListener("keydown", (event) => {
      if (!help.open && !event.repeat && !event.altKey && !event.ctrlKey && !event.metaKey) keys[event.key.toLowerCase()]?.();
    });
    help.addEventListener("click", (event) => event.target === help && help.close());
    byId("list").addEventListener("click", ({ target }) => target instanceof HTMLAnchorElement && target.hash === location.hash && this.attend());
    addEventListener("hashchange", () => {
      help.close();
      this.open();
    });
    addEventListener("storage", () => this.showContents());
    dropDoubleTaps(document.body);
    byId("rules").prepend(...ruleSections(this.book.rules, this.say));
    buildContents(this.book);
    byId("main").hidden = false;
    this.open();
  }
}

if ("DecompressionStream" in globalThis) {
  unpack(byId("data").textContent ?? "").then((book) => new App(book).start());
} else {
  byId("too-old").hidden = false;
}
