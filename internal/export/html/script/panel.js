// Everything round the table: the task, the hands, the message, the buttons and the list.

/**
 * @param {Puzzle} puzzle
 * @param {Words} words
 */
function showTask(puzzle, words) {
  byId("heading").textContent = puzzle.heading;
  byId("task").textContent = puzzle.task;
  byId("caption").textContent = puzzle.caption;
  byId("player").replaceChildren(tileIcon(puzzle.player, 0));
  const difficulty = byId("difficulty");
  difficulty.title = fill(words.Difficulty, { n: puzzle.difficulty });
  difficulty.replaceChildren(...range(1, 5).map((pip) => html("i", { class: pip <= puzzle.difficulty ? "on" : "" })));
}

/**
 * Greys a button without disabling it, which would lose the keyboard's place.
 * @param {string} id
 * @param {boolean} enabled
 */
function enable(id, enabled) {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {Attempt} attempt
 * @param {boolean} more whether there is a next puzzle
 */
function showPanel(attempt, more) {
  const { phase, steps } = attempt;
  byId("main").dataset.phase = phase;
  byId("message").dataset.tone = attempt.tone;
  if (byId("status").textContent !== attempt.message) byId("status").textContent = attempt.message;
  offer("turn", attempt.canTurn());
  offer("take-back", phase === "refuted");
  offer("go-on", phase === "won" && more);
  for (const id of ["hint", "solution"]) enable(id, phase === "turn" || phase === "refuted");
  for (const id of ["undo", "restart"]) enable(id, steps.length > 0);
  byId("moves").replaceChildren(
    ...steps.flatMap((step, i) => [html("span", {}, `${i + 1}. ${[step.move, ...step.reply].map(moveName).join(" ")}`), " "]),
  );
  showHands(attempt);
}

/**
 * Shows or hides a button. The keyboard goes from a hidden one back to the table.
 * @param {string} id
 * @param {boolean} offered
 */
function offer(id, offered) {
  const button = byId(id);
  if (!offered && button === document.activeElement) focusWithin("cells", "[tabindex='0']");
  button.hidden = !offered;
}

/**
 * @param {string} id
 * @param {string} selector
 */
function focusWithin(id, selector) {
  const found = byId(id).querySelector(selector);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
}

/** @param {Attempt} attempt */
function showHands(attempt) {
  const { player, nodes } = attempt.puzzle;
  const hands = byId("hands");
  const focused = document.activeElement?.getAttribute("data-face");
  hands.hidden = nodes[0].hands[player].length === 0;
  hands.replaceChildren(
    ...[player, 1 - player].map((colour) => {
      const tiles = attempt.scene.hands[colour].map((face, i) => handTile(attempt, colour, face, i));
      return html("div", { class: "hand" }, html("p", {}, attempt.words.Hands[colour]), html("div", {}, ...(tiles.length ? tiles : ["–"])));
    }),
  );
  if (focused) focusWithin("hands", `[data-face="${focused}"]`);
}

/**
 * Returns a tile of a hand: a button, if it is the player's and has strokes.
 * @param {Attempt} attempt
 * @param {number} colour
 * @param {Face} face
 * @param {number} index
 */
function handTile(attempt, colour, face, index) {
  const own = colour === attempt.puzzle.player;
  const held = own && attempt.held?.face === index ? attempt.held : undefined;
  const strokes = held?.strokes ?? face[0];
  const label = { "aria-label": tileLabel(attempt.words, colour, strokes) };
  if (!own || strokes === 0) return html("span", { ...label, role: "img" }, tileIcon(colour, strokes));
  const button = html("button", { ...label, "aria-pressed": String(!!held), "data-face": index }, tileIcon(colour, strokes));
  button.onclick = () => attempt.chooseFace(index);
  return button;
}

/**
 * Brings the list of puzzles up to date, and makes it the first time.
 * @param {Book} book
 * @param {Progress} progress
 * @param {number} current
 */
function showList({ puzzles, words }, progress, current) {
  const list = byId("list");
  if (!list.firstChild) {
    puzzles.forEach((puzzle, i) => list.append(html("li", {}, html("a", { href: "#" + puzzle.id }, String(i + 1)))));
  }
  const marks = puzzles.map((puzzle) => progress.get(puzzle.id));
  list.querySelectorAll("a").forEach((link, i) => {
    const said = { solved: [words.Page.MarkSolved], seen: [words.Page.MarkSeen], "": [] }[marks[i]];
    link.title = link.ariaLabel = [puzzles[i].heading, puzzles[i].task, puzzles[i].caption, ...said].join(" · ");
    link.dataset.mark = marks[i];
    link.ariaCurrent = i === current ? "page" : null;
  });
  const item = list.children[current];
  if (item instanceof HTMLElement) {
    list.scrollTop = Math.max(Math.min(list.scrollTop, item.offsetTop - 4), item.offsetTop + item.offsetHeight + 4 - list.clientHeight);
  }
  const solved = marks.filter((mark) => mark === "solved").length;
  byId("progress").textContent = fill(words.Page.Progress, { solved, n: puzzles.length });
  byId("forget").hidden = !marks.some(Boolean);
}
