// Everything round the table: the task, the buttons and the message.

/** @type {(texts: string[]) => HTMLElement[]} */
const paragraphs = (texts) => texts.map((text) => html("p", { dir: "auto" }, text));

/**
 * Shows what does not change while a puzzle is played.
 * @param {Book} book
 * @param {number} index
 * @param {Say} say
 */
function showTask(book, index, say) {
  const puzzle = book.puzzles[index];
  const chapter = book.chapters.findLast((other) => other.start <= index);
  for (const id of /** @type {const} */ (["heading", "task", "caption", "byline"])) byId(id).textContent = puzzle[id];
  byId("chapter").textContent = [chapter?.heading, chapter?.byline].filter(Boolean).join(" · ");
  byId("introduction").replaceChildren(...paragraphs(index === chapter?.start ? (chapter.introduction.length || index ? chapter.introduction : book.introduction) : []));
  byId("player").replaceChildren(tileIcon(puzzle.table.to_move, ""));
  byId("goal").textContent = say("page.goal." + puzzle.variant);
  const difficulty = byId("difficulty");
  difficulty.title = difficulty.ariaLabel = say("game.difficulty", { n: puzzle.difficulty });
  difficulty.replaceChildren(...range(1, 5).map((pip) => html("i", { class: pip <= puzzle.difficulty ? "on" : "" })));
  for (const hand of byId("hands").children) hand.classList.toggle("chosen-from", puzzle.variant === "advanced" && hand.getAttribute("data-hand") === puzzle.table.to_move);
  byId("turn").hidden = puzzle.variant === "simple";
  enable(byId("previous"), index > 0);
  enable(byId("next"), index + 1 < book.puzzles.length);
}

/** @typedef {{advice: string, button: string}} Onward where to go from a solved puzzle; the button may be empty */

/**
 * @param {Attempt} attempt
 * @param {Onward} onward
 * @param {Board} board
 */
function showPanel(attempt, onward, board) {
  const { phase, steps, say, chooser } = attempt;
  byId("main").dataset.phase = phase;
  byId("message").dataset.tone = attempt.refusal ? "" : attempt.tone;
  const parts = {
    news: attempt.refusal ? say(attempt.refusal) : attempt.news,
    idea: phase === "solved" && attempt.answers.idea ? say("page.idea", { idea: attempt.answers.idea }) : "",
    advice: phase === "solved" ? onward.advice : say(adviceFor(attempt)),
    "go-on": onward.button,
  };
  for (const [id, text] of Object.entries(parts)) {
    if (byId(id).textContent !== text) byId(id).textContent = text; // a screen reader reads out any change
  }
  const offered = { "take-back": phase === "refuted" || phase === "unprepared", reveal: !!attempt.hiddenReply(), "go-on": phase === "solved" && !!onward.button };
  for (const [id, shown] of Object.entries(offered)) {
    if (!shown && byId(id) === document.activeElement) board.focus();
    byId(id).hidden = !shown;
  }
  enable(byId("turn"), chooser.canTurn());
  for (const id of ["hint", "solution"]) enable(byId(id), phase === "turn" || phase === "refuted");
  for (const id of ["undo", "restart"]) enable(byId(id), steps.length > 0);
  byId("moves").replaceChildren(...steps.flatMap((step, i) => [html("span", {}, `${i + 1}. ${[step.move, ...step.shown].join(" ")}`), " "]));
  if (parts.news && phase !== "busy") byId("message").scrollIntoView({ block: "nearest" });
}

/**
 * Returns the id of the message that says what the player can do in an unsolved puzzle.
 * @param {Attempt} attempt
 */
function adviceFor(attempt) {
  if (attempt.phase === "turn") return attempt.chooser.prompt();
  if (attempt.phase === "preparing") return "page.advice.preparing";
  if (attempt.phase === "unprepared") return "page.advice.retry";
  if (attempt.phase === "busy") return attempt.demonstrating ? "page.advice.watch" : "page.advice.wait";
  return attempt.hiddenReply() ? "page.advice.retry-or-reveal" : "page.advice.take-back";
}
