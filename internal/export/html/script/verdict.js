// The words for what came of a move.

/**
 * @param {Step} step
 * @param {Attempt} attempt
 */
function verdict(step, attempt) {
  const { puzzle, say } = attempt;
  const { move, outcome, shown } = step;
  const own = ownMoves(step);
  const values = {
    move,
    opponent: say("game.player." + otherColour(attempt.player)),
    back: shown[0],
    reply: shown[own],
    second: shown[own + 1],
    lone: outcome.stranded[own + 1]?.[0] ?? "",
    left: step.from.turn.left,
    n: outcome.losesIn ?? outcome.winsIn ?? (puzzle.saveIn || step.from.turn.left - 1),
  };
  const ids = !outcome.right ? wrongWords(step) : outcome.next ? rightWords(step, attempt) : solvedWords(attempt);
  return ids.map((id) => say("page." + id, values)).join(" ");
}

/** @type {(step: Step) => number} how many of the moves that are shown are the player's own */
const ownMoves = ({ outcome, shown }) => (outcome.again && shown.length ? 1 : 0);

/** @type {(step: Step) => string[]} */
const replyWords = (step) => [...(ownMoves(step) ? ["reply.forced"] : []), ...[[], ["reply.once"], ["reply.twice"]][step.shown.length - ownMoves(step)]];

/**
 * @param {Step} step
 * @param {Attempt} attempt
 */
function rightWords(step, { table, player }) {
  /** @type {(scene: Scene) => boolean} */
  const placing = (scene) => !!scene.hands?.[player].some((face) => face !== null);
  return [step.outcome.again ? "right.again" : "right.move", ...replyWords(step), ...(placing(step.from.table) && !placing(table) ? ["hands-empty"] : []), "left"];
}

/** @param {Attempt} attempt */
function solvedWords({ puzzle, progress, demonstrating }) {
  const deed = puzzle.saveIn ? "solved.save" : "solved.win";
  if (demonstrating) return [deed];
  const standing = progress.of(puzzle);
  return [standing === "helped" || standing === "seen" ? "solved." + standing : "solved.alone", deed];
}

/** @param {Step} step */
function wrongWords(step) {
  const { outcome, shown } = step;
  const keptBack = outcome.reply && shown.length === 0 ? ["reply.kept-back"] : [];
  if (outcome.losesIn) return ["wrong.loses", ...replyWords(step), ...(outcome.line && shown.length ? ["reply.line"] : []), ...keptBack];
  if (step.from.turn.left === 1) return ["wrong.last"];
  if (outcome.winsIn) return ["wrong.slow", ...replyWords(step), ...keptBack];
  if (outcome.again) return ["wrong.again"];
  return ["wrong.fails", ...replyWords(step), ...(shown.length ? ["reply.no-win"] : keptBack)];
}
