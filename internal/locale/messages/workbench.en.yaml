# The workbench of fivefive serve.
needs-script: The workbench needs JavaScript.
trouble:
  heading: This page cannot be shown
  why: "The reason: {detail}."
  back: Back to the workbench
save: Save
section:
  setup: Solver
  play: Play
  pack: Make a pack
  puzzles: Puzzles
rules: Rules of the game
close: Close
undo: Undo
any: Any
more: More options
progress: Progress
cancel: Cancel
stop: Stop
again: Try again
cancelled: Stopped before the end.
other-faces: Other faces
to-move: "{player} to move."
and-more: "{moves} and {n} more"
depth:
  one: "{n} move ahead"
  other: "{n} moves ahead"
error:
  busy: The workbench is busy with other work. Try again in a moment.
  timeout: The time limit was reached. Ask for fewer moves.
  stopped: The workbench was stopped. Run fivefive serve, then try again.
  offline: The workbench does not answer. Run fivefive serve, then try again.
  short: No more puzzles were found with these options. Widen them, and generate again.
  finished: This game is over, so there is nothing to solve.
  refused: "That cannot be used: {detail}."
  no-key: The pack needs its key. Open the whole address that fivefive serve printed.
  too-large: That is too large to be opened here. Choose a smaller file, or use the command line.
  line: "line {n}:"
field:
  variant: Rule
  to_move: Player to move
  lone_tile: A tile that a move leaves alone is brought back
  tiles: "Each player’s tiles: how many of each face"
  position: The position as text
  max: How far the solver looks
  puzzle-title: Title of the puzzle
  unique: Uniqueness
  key: Key to keep
  level: Opponent
  you: Your colour
  first: First to move
  phase: Phase
  goal: Goal
  depth: In how many moves
  difficulty: Difficulty
  count: How many
  theme: Theme
  seed: Seed, to get the same puzzles again
  title: Title of the pack
  author: Author
  paper: Booklet’s paper
  per_page: Puzzles on a page
faces:
  text: The faces as text
  standard: This is the standard set.
  unusual: This is not the standard set.
  wrong: That makes {n}, but a player has nine.
choice:
  lone_tile:
    now: At once (double moves)
    next-turn: On its owner’s next turn
  phase:
    any: Any
    placing: Laying tiles
    moving: Moving tiles
  goal:
    win: Win
    save: Do not lose
  unique:
    key: One key
    line: One main line
    strict: Strict
  paper:
    a4: A4
    letter: US Letter
home:
  heading: Five in a row, with no board
  game: >-
    Le 5/5 is a tile game for two. Blue and Green have nine tiles each. They lay them side by side, then move
    them, until one player completes a line of five. Here you can solve any position, play, and make puzzles.
  example: See a position solved
  caption: Green completes a line.
  puzzles:
    heading: Solve puzzles
    text: New to the game? The course teaches one idea at a time.
  setup:
    heading: Set up a position
    text: Copy the tiles from your table, and see who wins and what every move is worth.
  play:
    heading: Play and review
    text: Play the computer or a friend, then see where the game was lost.
  pack:
    heading: Make a pack
    text: Generate proved puzzles, and download them as a booklet or a web page.
open:
  read: Open
  browse: Choose a file…
  several:
    one: There is {n}. Pick it to open it.
    other: There are {n}. Pick the one to open.
  faults:
    one: "{n} more could not be read: {detail}."
    other: "{n} more could not be read. The first: {detail}."
  position:
    heading: Open a position
    label: A position on one line, a diagram or a puzzle file
    example: simple:g://2G1B/2GBGB/3GB
    help: Paste the text and press Open, or choose a file.
  game:
    heading: Review a game
    label: The moves, in the order played
    example: 1. d4 e5 2. e4 f4 3. c4 …
    help: Paste the moves and press Open, or choose a file. Blue is taken to move first.
setup:
  to-move: "{player} to move"
  solve: Solve
  complete: Complete it
  remove: Remove
  centre: Centre
  open: Paste or open…
  example: Example
  clear: Clear
  keys: "Keys: B and G take a tile, the arrows and Enter lay it, T turns it, Delete removes it."
  empty: The table is empty.
  ready: "Ready to solve, with {player} to move."
  finished: "Five are in a line: this game is over."
  colour:
    blue: blue
    green: green
  prompt:
    lay: Pick a cell to lay a {colour} tile, or take another from a hand.
    lay-or-turn: Pick a cell to lay the tile, or press Turn first.
    move: Pick a cell to move the tile there, or press Remove.
    move-or-turn: Pick a cell to move the tile there, or press Turn or Remove.
    centre: At the edge? Centre makes room.
    pick: Pick or drag any tile to change the table.
    pick-from-hand: Take a tile from either hand, then pick a cell.
  fault:
    turn: "{player} has laid fewer tiles, so it is {player}’s turn. Change the player to move, or the tiles."
    counts: "Blue has laid {blue} and Green {green}: they can differ by one at most."
    apart: Until all 18 are laid, the tiles must form one group. Those in red are apart.
    faces: The tiles in red are not among their owner’s nine.
    tile-set: Each player has nine faces. Correct them under More options.
    rest: "This is not a position: {detail}."
step:
  first: Back to the start
  previous: Previous move
  next: Next move
  last: To the end
  moves: Moves
value:
  win: wins in {n}
  loss: loses in {n}
  open: leaves the game open, looking {n} ahead
  unknown: is undecided
legend:
  win: wins in {n}
  loss: loses in {n}
  open: open within {n}
outlook:
  win: "{player} wins in {n}."
  loss: "{player} loses in {n}, whatever they play."
  open: Nobody forces a win within {n}.
  unknown: The position is undecided.
level:
  none: Cooked.
  key: One key.
  line: One main line.
  strict: Strict.
level-text:
  none: Several first moves win as fast, so this is no puzzle yet. Polish may mend it.
  key: After it, every best defence leaves several ways to win (a dual). Polish may mend that.
  line: One first move wins this fast, and a best defence leaves only one way on.
  strict: One first move wins this fast, and every best defence leaves only one way on.
solve:
  caption: Solution
  looking: Looking for a win in {n}…
  valuing: Valuing every move…
  keys:
    one: The key move is {moves}.
    other: The key moves are {moves}.
  no-moves: The moves that you try are listed here.
  no-win: "{player} has no win within {n}."
  holding:
    one: Only {moves} does not lose within {max}.
    other: "{n} moves do not lose within {max}: {moves}."
  look-further: Look further ahead to learn more.
  other-reading:
    unknown: The other reading of the lone tile was compared only {n} ahead.
    no-save: No single move is the only defence within {n}.
    now: "This rests on the reading of the lone tile. If it is brought back at once: {verdict}"
    next-turn: "This rests on the reading of the lone tile. If it is brought back on its owner’s next turn: {verdict}"
  prompt:
    cell: Pick a marked cell to try a move.
    tile: Pick a marked cell, or a tile to see its own moves.
    stranded: Pick a stranded tile to bring back.
    held: Pick a marked cell to play that tile.
    best: Press → to follow the best play.
    variation: Press → to follow this variation.
  after: "After {move}: {outlook}"
  won: "{move} completes a line, and {player} wins. Step back, or choose another variation."
  threat: "{opponent} threatens to win in {n}, with {moves}."
  main-line: "Main line: {moves}"
  key: Key {move}
  cook: Cook {move}
  dual: "Dual after {after}: {moves}"
  duals: "Duals: side lines with a choice of wins ({count})"
  group:
    one: "{n} move: it {value}"
    other: "{n} moves: each {value}"
  heading:
    level: Uniqueness
    variations: The idea
    proof: Proof
    threat: The threat
    moves: Every move
  proof:
    win: "The win in {n}, its keys and its uniqueness were proved by {engine}."
    none: "That there is no win within {n} was proved by {engine}."
    save: "That only {moves} does not lose within {n} was proved by {engine}."
    fails: Looking one move further, it loses too.
    values: The values of the moves come from search.
    sat: SAT formulas
    search: search
  to-setup: Edit
  to-polish: Polish
  to-play: Play from here
polish:
  heading: Polish
  needless: This position needs no polishing.
  help: >-
    The table shows the original. Polishing removes its idle tiles, and mends a cook or a dual (a second
    solution) with few changes. Pick tiles to keep them where they are.
  working: Looking for better versions…
  found:
    one: Here is {n} version. Use it, or pick tiles that must stay.
    other: Here are {n} versions, the best first. Use one, or pick tiles that must stay.
  nothing: No sound version was found, looking {n} ahead. The position needs a win or a save. If it has one, keep fewer tiles or ask for less uniqueness.
  kept: kept
  back: Back to the original
  version: Version {n}
  tiles: "{n} tiles, in place of {before}."
  change:
    remove: "Removed: {cells}."
    add: "Added: {cells}."
    move: "Moved: {cells}."
    turn: "Turned: {cells}."
    exchange: "Exchanged: {cells}."
  unchanged: No change.
  use: Use it
complete:
  heading: Complete it, {player} to move
  help: The table shows your tiles. Each version keeps them all, and adds others to make a sound puzzle.
  working: Looking for ways to fill the table in…
  found:
    one: Here is {n} way to complete the table.
    other: Here are {n} ways to complete the table, the fewest tiles first.
  nothing: No puzzle in {n} moves or fewer was found, though one may exist. Change some tiles, the player to move or the goal.
play:
  heading: Play a game
  friend: A friend at this screen
  level:
    "1": Computer, level 1 (for a child)
    "2": Computer, level 2
    "3": Computer, level 3
    "4": Computer, level 4
    "5": Computer, level 5 (the strongest)
  against: Against the computer, level {n}
  two-players: Two players
  start: Start
  from: "From this position: {rules}, {player} to move."
  from-empty: Start from an empty table instead
  rules: Rules
  hint: Hint
  resign: Resign
  review: Review the game
  new: New game
  save: Save the moves
  thinking: The computer is thinking…
  your-turn: Your turn.
  played:
    one: "{player} played {moves}."
    other: "{player} stranded one of their own tiles, and so moved twice: {moves}."
  again: Your own tile is stranded, so you move again.
  hinted: The computer would play {move}.
  resigns: "{player} resigns."
  wins: "{player} wins!"
  you-win: You win!
  you-lose: The computer wins.
  over: Review the game to see where it turned, or start a new one.
review:
  heading: Review a game
  caption: Review
  about: Played with real tiles? Paste the moves, such as d4 e5 e4, to see each blunder and missed win, and the better move.
  open: Paste or open a game…
  working: "Judging the moves: {done} of {n}…"
  faults:
    one: Looking {max} ahead, the game has {n} faulty move.
    other: Looking {max} ahead, the game has {n} faulty moves.
  faultless: Looking {max} ahead, no move is at fault.
  show: Show
  another: Another game
  play-on: Go on with the game
  next-fault: Next fault
  solve: Solve the position before this move
  start: This is the start. Press → to step through the game.
  played: "{player} plays {move}."
  completes: completes a line
  value: This move {value}.
  step-on: Step with ← and →, or pick a move.
  mark:
    blunder: "A blunder: it loses in {n}."
    missed-win: It misses a win, and forces none within {n}.
    slower-win: It wins, but only in {n}.
  better: "Better, as marked: {moves}, with no loss within {n}."
  better-win: "Better, as marked: {moves}, to win in {n}."
pack:
  add: Add to my pack
  see: See the pack
  proving: Proving the puzzle…
  added:
    one: Added. Your pack has {n} puzzle.
    other: Added. Your pack has {n} puzzles.
  has-it: Your pack has this puzzle already.
  flaw:
    cook: "Not added: several first moves win. Polishing may mend that."
    no-puzzle: "Not added: there is neither a win nor a single saving move within {n}. Change the table, or look further ahead."
  new-seed: New each time
  generate: Generate
  help: Choose the options and press Generate. You can stop at any time, and keep what was found.
  generating: "Found {done} of {total}, in {n} attempts…"
  generated:
    one: "{n} puzzle was added. Try it, or generate more."
    other: "{n} puzzles were added. Try them, or generate more."
  none-yet: Stopped before any puzzle was found.
  browse: Add files…
  checking: Proving the puzzles…
  none-added: No puzzle was added.
  left-out:
    one: "{n} was left out: the notice at the top says why."
    other: "{n} were left out: the notice at the top says why."
  inheriting: Moving the pack that this browser kept into the workbench’s folder…
  inherited: The pack that this browser kept is now in {folder}.
  inherited-but:
    one: The pack that this browser kept is now in {folder}, but for {n} puzzle that could not be proved. It stays in the browser.
    other: The pack that this browser kept is now in {folder}, but for {n} puzzles that could not be proved. They stay in the browser.
  yours: Your pack
  folder: Kept in {folder}
  empty: Puzzles will arrive here. Generate some, add puzzle files or a zip, or set one up in the Solver.
  sort: Easiest first
  try: Try
  trying: "Preview: {puzzle}"
  solve: Solution
  earlier: Move earlier
  later: Move later
  drop: Drop
  drop-all: Drop all
  undo:
    drop: Undo the drop
    sort: Undo the sorting
download:
  open: Download…
  heading: Download the pack
  help:
    one: Choose a format for your puzzle.
    other: Choose a format for your {n} puzzles.
  pdf:
    name: Booklet (PDF)
    text: To print, with the rules and the solutions.
  html:
    name: Web page
    text: One file in which to play them, on any device.
  zip:
    name: YAML files (zip)
    text: The pack itself, which every command reads.
  working: "Preparing the puzzles: {done} of {total}…"
  saved: "{name} is in your downloads."
  saved-bare: "{name} is in your downloads. It holds only the position, which is no sound puzzle as far as was looked."
  saved-but: "{name} is in your downloads, but its font lacks some letters of a title. The web page shows them all."
shipped:
  help: Every puzzle is proved by the solver. Pick a pack; this browser remembers what you have solved.
  solved: "{n} of {total} solved"
