// The page's data, as page.go writes it.
// The files of this folder follow those of ../board in one script, and share its scope.

/**
 * What comes of some legal moves.
 * @typedef {object} Outcome
 * @property {string} moves the moves, with spaces between them
 * @property {boolean} [right]
 * @property {number} [next] the turn that a right move leads to, unless it solves the puzzle
 * @property {number} [winsIn] for a wrong move that wins too slowly
 * @property {number} [losesIn] for one that loses
 * @property {boolean} [again] the player would move again
 * @property {Move[]} [reply] it starts with a move of the player's own if they move again
 * @property {boolean} [revealing] the reply gives the answer away
 * @property {(Cell[] | null)[]} stranded after the move, and after each move of the reply
 * @property {Cell[]} [line]
 */
/** @typedef {{position: string, origin: Cell, to_move: Colour, hands?: Hands, stranded?: Cell[]}} Table */
/** @typedef {{text: string, cells?: Cell[]}} Hint */
/** @typedef {{left: number, outcomes: Outcome[], hints: Hint[], best: Move}} Turn a position with the player to move */
/** @typedef {{idea: string, lines?: Cell[][], cut_off?: Cell[], margins: [cols: number, rows: number], turns: Turn[]}} Answers */
/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} key under which its progress is stored
 * @property {string} heading
 * @property {string} byline
 * @property {string} task
 * @property {string} caption
 * @property {number} difficulty
 * @property {"simple" | "advanced"} variant
 * @property {number} saveIn 0 for a win
 * @property {Table} table
 * @property {Answers} [answers] missing until they are fetched, if the book has a source
 */
/** @typedef {{heading: string, byline: string, introduction: string[], start: number, count: number}} Chapter */
/**
 * @typedef {object} Book
 * @property {Messages} messages
 * @property {string} source where to fetch answers, by id, if the puzzles lack them
 * @property {number} skipped added to the number of each puzzle
 * @property {string[]} rules the rules that its puzzles need
 * @property {string[]} introduction
 * @property {Chapter[]} chapters they cover all the puzzles
 * @property {Puzzle[]} puzzles
 */

/**
 * @param {string} packed JSON, gzipped, in base 64
 * @returns {Promise<Book>}
 */
function unpack(packed) {
  return new Response(new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @type {Answers} */
const NO_ANSWERS = { idea: "", margins: [2, 2], turns: [{ left: 0, outcomes: [], hints: [], best: "" }] };

/**
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<Answers>}
 */
async function fetchAnswers(address, signal) {
  const response = await fetch(address, { signal });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

/** @type {(turn: Turn) => Map<Move, Outcome>} every legal move, with what comes of it */
const outcomesOf = (turn) => new Map(turn.outcomes.flatMap((outcome) => outcome.moves.split(" ").map((move) => [move, outcome])));
