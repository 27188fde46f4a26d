# The workbench of fivefive serve.
needs-script: The workbench needs JavaScript.
unstored: This browser refuses to store anything, so a reload will lose your pack. Download it before you leave.
section:
  setup: Solve
  play: Play
  pack: Make a pack
  puzzles: Puzzles
rules: Rules of the game
close: Close
undo: Undo
any: Any
progress: Progress
cancel: Cancel
stop: Stop
again: Try again
cancelled: Cancelled, with no answer.
other-faces: Other faces
to-move: "{player} to move."
and-more: "{moves} and {n} more"
depth:
  one: "{n} move"
  other: "{n} moves"
error:
  busy: The workbench is busy with other work. Try again in a moment.
  timeout: The time limit was reached, with no answer. Ask for fewer moves.
  stopped: The workbench was stopped. Run fivefive serve, then try again.
  offline: The workbench does not answer. Run fivefive serve, then try again.
  short: No more puzzles were found with these options. Widen them, and generate again.
  finished: This game is over, so there is nothing to solve. Edit the table.
  refused: "That cannot be used: {detail}. Correct it, or go back."
  line: line {n}
field:
  variant: Rule
  to_move: Player to move
  lone_tile: A lone tile is brought back
  tiles: Each player’s nine faces (advanced rule)
  position: The position as text
  max: Look ahead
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
    text: Generate proved puzzles, choose among them, and download a booklet or a web page.
open:
  read: Open
  browse: Choose a file…
  too-large: That is too large to be opened here. Choose a smaller file.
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
  solve: Solve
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
    pick: Pick or drag any tile to change the table.
    pick-from-hand: Take a tile from either hand, then pick a cell.
  fault:
    turn: "{player} has laid fewer tiles, so it is {player}’s turn. Change the player to move, or the tiles."
    counts: "Blue has laid {blue} and Green {green}: they can differ by one at most."
    apart: Until all 18 are laid, the tiles must form one group. Those in red are apart.
    faces: The tiles in red are not among their owner’s nine.
    tile-set: Write nine faces, such as h,h,d,d,hv,du,hd,hu,hvdu, or leave the field empty.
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
  open: is open
  unknown: is undecided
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
  none: Several first moves win, so this is no puzzle yet. Polish may mend it.
  key: After it, every best defence leaves several ways to win. Polish may mend that.
  line: There is one key, and one way on against a best defence.
  strict: There is one key, and one way on against every best defence.
solve:
  looking: Looking for a win in {n}…
  valuing: Valuing every move…
  keys:
    one: The key is {moves}.
    other: The keys are {moves}.
  no-win: "{player} has no win within {n}."
  holding:
    one: Only {moves} does not lose.
    other: "{n} moves do not lose: {moves}."
  look-further: Look further ahead to learn more.
  legend: "For {player}, + wins and − loses in that many moves; = is open."
  prompt:
    cell: Pick a cell to try a move.
    tile: Pick a tile to see its own moves.
    held: These are that tile’s moves. Pick a marked cell to play one.
    step: → plays {move}.
  after: After {move},
  won: "{move} completes a line, and {player} wins. Step back, or choose another variation."
  threat: "{opponent} threatens to win in {n}, with {moves}."
  key: Key {move}
  cook: Cook {move}
  dual: "Dual after {after}: {moves}"
  duals: Duals in side lines ({count})
  group:
    one: "{n} move: it {value}"
    other: "{n} moves: each {value}"
  heading:
    level: Uniqueness
    variations: Variations
    threat: The threat
    moves: Every move
  to-setup: Edit
  to-polish: Polish
  to-play: Play from here
polish:
  help: >-
    Polishing removes idle tiles, and mends a cook or a dual with as few changes as it can. Pick tiles on the
    table to keep them where they are.
  working: Looking for better versions…
  found:
    one: Here is {n} version. Use it, or pick tiles that must stay.
    other: Here are {n} versions, the best first. Use one, or pick tiles that must stay.
  nothing: No sound version was found. Keep fewer tiles, ask for less uniqueness, or go back.
  kept: kept
  back: Back to the original
  version: Version {n}
  summary: "Win in {n}, key {key}. {level} {tiles} tiles; the original has {before}."
  change:
    remove: "Removed: {cells}."
    add: "Added: {cells}."
    move: "Moved: {cells}."
    turn: "Turned: {cells}."
    exchange: "Exchanged: {cells}."
  unchanged: This is the original, which needs no change.
  use: Use it
play:
  heading: Play a game
  friend: A friend at this screen
  level:
    "1": Computer, level 1 (for a child)
    "2": Computer, level 2
    "3": Computer, level 3
    "4": Computer, level 4
    "5": Computer, level 5 (the strongest)
  start: Start
  from: "From this position: {rules}, {player} to move."
  from-empty: Start from an empty table instead
  hint: Hint
  resign: Resign
  review: Review the game
  new: New game
  save: Save the record
  thinking: The computer is thinking…
  your-turn: Your turn.
  played:
    one: "{player} played {moves}."
    other: "{player} left a tile alone, and so moved twice: {moves}."
  again: Your tile was left alone, so you move again.
  hinted: The computer would play {move}.
  resigns: "{player} resigns."
  wins: "{player} wins!"
  you-win: You win!
  you-lose: The computer wins.
  over: Review the game to see where it turned, or start a new one.
review:
  heading: Review a game
  about: Played with real tiles? Paste the moves, such as d4 e5 e4, to see each blunder and missed win, and the better move.
  open: Paste or open a game…
  working: "Judging the moves: {done} of {n}…"
  faults:
    one: The game has {n} faulty move.
    other: The game has {n} faulty moves.
  faultless: No move is at fault, looking {n} ahead.
  lost-with: "{player} lost the game with {move}."
  lost-by: "{player} was lost by {move} at the latest."
  show: Show
  another: Another game
  next-fault: Next fault
  solve: Solve the position before this move
  start: This is the start. Press → to step through the game.
  played: "{player} plays {move}."
  completes: completes a line
  value: This move {value}.
  step-on: Step with ← and →, or pick a move.
  mark:
    blunder: "A blunder: it loses in {n}."
    missed-win: It misses a win.
    slower-win: It wins, but only in {n}.
  better: "Better, as marked: {moves}."
  better-win: "Better, as marked: {moves}, to win in {n}."
pack:
  add: Add to my pack
  see: See the pack
  proving: Proving the puzzle…
  added:
    one: Added. Your pack has {n} puzzle.
    other: Added. Your pack has {n} puzzles.
  has-it: Your pack has this puzzle already.
  full: A pack made here holds {n} puzzles at most. Drop some first.
  flaw:
    cook: "Not added: several first moves win. Polishing may mend that."
    no-puzzle: "Not added: there is neither a win nor a single saving move within {n}. Change the table, or look further ahead."
  more: More options
  new-seed: New each time
  generate: Generate
  help: Choose the options and press Generate. You can stop at any time, and keep what was found.
  generating: "Found {done} of {total}, in {n} attempts…"
  generated:
    one: "{n} puzzle was added. Try it, or generate more."
    other: "{n} puzzles were added. Try them, or generate more."
  contents: Your pack ({n})
  empty: Your pack is empty. Generate puzzles, or add a position from Solve.
  ready: Download the pack when it is ready. This browser keeps it meanwhile.
  format:
    pdf: Booklet (PDF)
    html: Web page
    zip: YAML files (zip)
  saving: "Preparing the puzzles: {done} of {total}…"
  saved: "{name} is in your downloads."
  saved-but: "{name} is in your downloads, but its font lacks some letters of a title. The web page shows them all."
  sort: Easiest first
  try: Try
  solve: Solution
  earlier: Move earlier
  later: Move later
  drop: Drop
  dropped: Dropped
  put-back: Put back
  drop-all: Drop all
  put-all-back: Put all back
shipped:
  help: Every puzzle is proved by the solver. Pick a pack; this browser remembers what you have solved.
  start: Start here
  first-edition: The first edition
