# The words of explain, of a booklet's solutions and hints, and of the answers to a player's moves.
# Any message may name {player}, who has the task, and {opponent}.
summary:
  win: "{player} wins in {n}."
  save: "{player} has a save in {n}."
  none: "{player} has no forced win within {n}."
  no-save: "{player} has no save within {n}."
  timed-out: "The --timeout of {timeout} ran out before the answer was complete."
unique:
  none: "There are {n} keys: {moves}."
  short: There is one key.
  key: There is one key, but every line has a dual after it.
  line: There is one key, and one way on along the main line.
  strict: There is one key, and one way on after every longest defence.
  holds: The key does not lose within {n} either.
  delays: "The key only puts off the end: it loses in {n}."
heading:
  idea: Idea
  threat: Threat
  key: Key
  defences: Defences
  tries: Tries
  line: Main line
  holding: Moves that do not lose within {n}
  losing: Moves that lose
themes: "Themes: {themes}."
# The sentences of an idea. {does} is one deed or more, and {plight} and {then} are clauses.
idea:
  key: "{move} {does}."
  after: "{player} answers {reply} with {move}, which {does}"
  after-any: "if {opponent} plays {reply}, say, {player} goes on with {move}, which {does}"
  leap: after {reply}, {player} plays {move}, which {does}
  then: "{move} then {does}."
  blocked: if {opponent} blocks with {reply}, {player} plays {move}, which {does}
  rash: Turned the right way, {move} would let {opponent} win first, with {win}.
  allows: "{plight}: {then}."
  instead: "{plight}; but that allows another win: {then}."
  in-place: Four tiles of {line} are in place, on {cells}.
  fills: "{move} supplies the fifth."
  turns: "The fifth is on the table too: a quarter turn, {move}, gives the tile on {cell} its {stroke} stroke."
  pinned: "The tile on {tile} would fit on {cell} too, but it is pinned: moving it would cut off {player}’s own {cells}."
  kept: The tile on {tile} would fit on {cell} too, but must be kept for {move}.
  kept-in-hand: The {tile} tile would fit on {cell} too, but must be kept for the last move.
  no-threat:
    one: "{opponent} has no four yet, but {player} must play, and every move but one allows a win at once."
    other: "{opponent} has no four yet, but {player} must play, and every move but one allows a win within {n}."
  threat:
    one: "{opponent} threatens {move}, which {does}."
    other: "{opponent} threatens to win in {n}: {move} {does}."
  too-little:
    one: "{block}, {try}, is not enough: {move} still wins at once."
    other: "{block}, {try}, is not enough: {move} still wins in {n}."
  block: The obvious block
  other-block: A tempting defence
  remedy: The save is {move}, which {does}
  tempo: "{remedy}; {opponent} must parry, and once {reply} is played {player} has time to defend with {move}."
  tempo-wins:
    one: "{remedy}; if {opponent} plays {reply}, {player} even wins at once with {move}."
    other: "{remedy}; if {opponent} parries with {reply}, {player} even wins, in {n} more moves, starting with {move}."
  only:
    one: The save is {move}, after which {opponent} cannot complete a line at once.
    other: The save is {move}, after which {opponent} has no win within {n}.
  obvious:
    one: "{block}, {try}, loses at once to {move}, which {does}."
    other: "{block}, {try}, loses in {n} to {move}, which {does}."
join:
  and: "{first}, and {second}"
  or: ", or "
  so: "{first}; {second}."
row:
  direction: {h: horizontal line, v: vertical line, d: falling diagonal, u: rising diagonal}
  stroke: {h: horizontal, v: vertical, d: ╲, u: ╱}
  strokes: "{stroke} strokes"
  tiles: tiles
  that: that line
# What a move does, and the parts of that.
deed:
  span: the {line} from {from} to {to}
  wins: completes {line}
  stranded: brings back a stranded tile (as the rules require)
  tied: carries a tile across the 9–9 split (as the rules require)
  meets: meets {opponent}’s threat on {cells}
  open-four: lines up four {units} from {from} to {to}, open at both ends
  threatens: threatens to complete {lines}
  by-filling: "{line} (on {cells})"
  by-turning: "{line} (by turning {cells})"
  threes:
    one: makes an open three on {lines}
    other: makes open threes on {lines}
  plants: puts a tile on {lines}, turned the wrong way for now
  empties: lays the last tile in hand
  empties-only: gets rid of the last tile in hand (the line is ready without it)
  stops: blocks {opponent}’s open three on {lines}
  builds: adds a tile to {lines}
  clears: clears {cell}
  cuts: cuts off {cells}
  strands: strands {player}’s own {cells}
  ties: leaves the table split 9–9
  again: strands {player}’s own {cells} (so {player} moves again)
  prepares: prepares {move}
  lone: puts a tile on {cell} that {player} can strand later, to move twice
  waits: threatens no win within {n}
  block: blocks {lines}
  lift: takes {cell} out of {lines}
  turn: turns {cell} out of {lines}
  takes: takes {cell} before {opponent} can
  no-four: makes no four
  same-cell: goes to the same cell as the key
  answers: makes it possible to meet {threat} with {moves}
  answers-winning: "sets a trap: {player} would answer {threat} with {moves}, and win"
# The same for a hint, where a deed would name a cell.
gist:
  span: a {line}
  meets: meets {opponent}’s threat
  open-four: makes a four that is open at both ends, on {line}
  by-filling: "{line}"
  by-turning: "{line} (by turning a tile)"
  clears: clears a cell that {player} needs later
  cuts:
    one: cuts off one of {opponent}’s tiles
    other: cuts off {n} of {opponent}’s tiles
  strands:
    one: strands one of your own tiles
    other: strands {n} of your own tiles
  again: strands one of {player}’s own tiles, so as to move twice
  prepares: makes no four yet
  lone: prepares a double move
  waits: only waits, since {opponent} has no harmless move
  lift: takes a tile out of {lines}
  turn: turns a tile out of {lines}
  takes: takes the cell that {opponent} needs next
# What a defender's move gives away.
reply:
  frees: "{moves} (which frees {cell})"
  cuts: "{moves} (which cuts off {cells})"
  helps: "{moves} (which supplies the {stroke} stroke on {cell})"
  must-help: "{moves} (any tile that can go to {cell} supplies the {stroke} stroke)"
  spends: "{moves} (which spends the last {stroke} stroke in hand)"
# What narrows the defender's choice: alone, with how they cope, or also lacking a stroke.
plight:
  those:
    one: that tile
    other: one of those tiles
  cut-off:
    one: the stranded tile on {cells}
    other: one of the stranded tiles ({cells})
  free:
    plain: "{opponent} {coping}"
    lacking: "{opponent} has no {strokes} stroke to spare, so cannot take the line first, and {coping}"
  stranded:
    alone: "{opponent} must move {tiles}"
    plain: "{opponent} must move {tiles}, and {coping}"
    lacking:
      one: "{opponent} must move {tiles}, which has no {strokes} stroke, so {opponent} cannot take the line first, and {coping}"
      other: "{opponent} must move {tiles}, and none has a {strokes} stroke to spare, so {opponent} cannot take the line first, and {coping}"
  tied:
    alone: "{opponent} must carry a tile across the 9–9 split"
    plain: "{opponent} must carry a tile across the 9–9 split, and {coping}"
    lacking: "{opponent} must carry a tile across the 9–9 split, has no {strokes} stroke to take the line first, and {coping}"
  in-hand:
    plain: "{opponent} must still lay a tile from hand, and {coping}"
    lacking: "{opponent} has no {strokes} stroke left in hand, so cannot take the line first, and {coping}"
  empty-hand:
    alone: "{opponent}’s hand is empty, so a tile on the table must be played"
    plain: "{opponent} has no tile left to lay, and {coping}"
coping:
  one-end: can block only one end
  two-holes: cannot block both {first} and {second}
  overloaded: cannot stop all this with one move
  untouchable: has no tile in that line to take away, and cannot block {cell}, where {player}’s tile already lies
  taken: can neither break the line nor block {cell}, where {player}’s tile already lies
  out-of-reach: has no move to {cell} to block it
  must: must {ways}
  only: would have to {ways} to stop that
  obliged: loses only by having to move
  parry: must parry at once
  threes: can block only one of the threes
  zugzwang: must play, though every move allows a win at once
way:
  block: block on {cells}
  lift: move {cells} out of the line
  turn: turn {cells}
  cut: cut off one of {player}’s tiles
  double: make a double move
# Each of these follows a move or a player.
threat:
  "on": threatens to win on {cells}
  with: threatens to win with {move}
  slow: threatens to win in {n} moves, starting with {moves}
  mostly: would win in {n} moves after most replies, starting with {moves}
  none: "is a waiting move: it threatens no win within {n}, but every move by {opponent} allows one"
  none-placing: makes no four yet, but every move by {opponent} allows a win within {n}
  wins: wins at once
key:
  double: "1. {move}! strands {player}’s own {cell}, so {player} moves again: 2. {second}"
  others: "{player} wins as quickly with {moves}."
  saves:
    one: Only 1. {move}! does not lose at once.
    other: Only 1. {move}! does not lose within {n} moves.
  saves-winning: It even wins, in {n}.
  answers: If 1… {threat} comes now, {player} meets it with {moves}.
  answers-winning: If 1… {threat} comes now, {player} wins with {moves}.
variation:
  walk: In the main line, {walk}
  main-dual: "{number}. {moves} would win as quickly (a dual)."
  main: The main line’s {number}. {answer} also meets {moves}.
  short: If {opponent} plays {reply}, {player} plays {move}, which {does}.
  likewise: The same answer meets {moves}.
  dual: After some defences, {player} has more than one way to win (a dual).
  unstoppable: No reply stops every threat, so {opponent}’s move in the main line is only an example.
  others: "Every other reply loses too, for example {line}"
  ignoring: The main line aside, any other reply leaves a threat standing.
try:
  tempts: 1. {move}? {does}
  why-not: Why not 1. {move}? It {does}
  fails: "{tempts}. It fails to 1… {reply}."
  reply: "{move}"
  reason: "{move}, which {does}"
  then: "; and then "
  no-win: There is then no win in {n}.
  slower: "{player} then needs {n} moves in all."
  loses: "{opponent} even wins, in {n}, as after {line}"
  likewise: Likewise {moves}.
  more:
    one: And {n} more try, which --all-tries shows.
    other: And {n} more tries, which --all-tries shows.
danger:
  threat: "{opponent} {threatens}."
  no-threat: "{opponent} threatens no win within {n}."
  no-direct-threat: "{opponent} has no direct threat."
  most-hold: "Most moves do not lose within {n}: {count} of {all}."
  all-hold: No move loses within {n}.
  lost: "Every move loses: {opponent} wins in {n} at most."
  losses: "In {n}: {moves}. For example, {example}"
move:
  wins: 1. {move}! wins in {n}.
  slower: "1. {move} wins, but more slowly: in {n}, not {task}."
  loses:
    one: 1. {move}? loses at once, to {line}
    other: "1. {move}? loses in {n}: {line}"
  twice: "{move} strands {player}’s own {cell}, so {player} moves twice."
  holds: 1. {move} does not lose within {n}.
  again: 1. {move}? lets {player} move again, but does not win within {n}.
  fails: 1. {move}? does not win within {n}, because of {reply}.
  open: "The game stays open: neither side can force a win within {n}."
  neither: 1. {move} neither wins nor loses within {n}.
  undecided: "What it is worth at {n} is not known: the effort of {effort} ran out. --effort allows more."
# Sets of moves. A tile is named by its cell when moving, and by its strokes when placing.
moves:
  any: any move
  any-but: "any move but these: {moves}"
  between: "; or "
  counted: "{moves} ({n} moves)"
  others: the {n} other moves
  number: "{n} moves, such as {move}"
  to-cells: "{n} of the moves to {cells}"
  blocking: "{n} other moves that block {line}"
  breaking: "{n} other moves that take a stroke out of {line}"
  more: "{n} other moves"
  double: the double move {moves}
  doubles:
    one: the double move {moves}
    other: "{n} double moves, such as {moves}"
  moving:
    cell-with: "{members} to {names}"
    cell-any: "any tile to {names}"
    cell-but: "any tile but {members} to {names}"
    tile-with: "{names} to {members}"
    tile-any: "{names} anywhere"
    tile-but: "{names} anywhere but {members}"
  placing:
    cell-with: "{members} on {names}"
    cell-any: "any tile on {names}"
    cell-but: "any tile but {members} on {names}"
    tile-with: "{names} on {members}"
    tile-any: "{names} anywhere"
    tile-but: "{names} anywhere but {members}"
hint:
  look: Look at the {line} through {cells}.
  danger: The danger lies on the {line} through {cells}.
  stranded: "{player} must bring back a stranded tile."
  tied: "{player} must carry a tile across the 9–9 split."
  near: Look near {cell}.
  idea: Find a move that {does}.
  next-too: So does the move after it.
  next: The move after it {does}.
  blocked: If {opponent} blocks, you have another move, which {does}.
  threat: "{opponent} threatens {move}."
  answers: Find a move that prepares an answer to {threat}.
  answers-winning: Find a move after which {threat} would lose at once.
  harmless:
    one: Find the one move that does not lose at once.
    other: Find the one move that does not lose within {n}.
  lift: Move the tile on {cell}.
  land: Bring the stranded tile to {cell}.
  turn: Turn the tile on {cell}.
  cell: Lay a tile on {cell}.
wrong:
  slower: "{move} wins, but in {n} moves, not {task}."
  loses:
    one: "{move} loses: {opponent} completes a line at once."
    other: "{move} loses: {opponent} then wins in {n} moves."
  open:
    one: "{move} does not complete a line."
    other: "{move} does not win within {n} moves."
turn:
  single: "{player} plays {move}."
  double: "{player} plays {move}. That strands {player}’s own {cell}, so {player} moves again: {second}."
# In the sentences on how a game ended, {player} is the winner.
review:
  won: "{player} won."
  resigned: "{opponent} resigned, so {player} won."
  forced: The game is not finished, but {player} has a forced win.
  unfinished: The game is not finished.
  had-a-win: But {opponent} had a forced win on the table.
  lost-already: "{opponent} was already lost when the record starts."
  lost-with: "Looking {within} moves ahead, {opponent} lost the game with {move}, which loses in {n}."
  lost-by: "{opponent} was lost after {move} at the latest; the review could not look far enough to say more."
  worth:
    blunder: "{move} lets {opponent} win in {n}."
    missed-win: "{move} does not win within {n}."
    slower-win: "{move} wins, but in {n}."
  better:
    win: "{player} could have won in {n} with {moves}."
    open: "{player} could have avoided a loss within {n} with {moves}."
  counts:
    one: "{player}: {faults}, looking {n} move ahead."
    other: "{player}: {faults}, looking {n} moves ahead."
  count:
    none: no fault
    blunder:
      one: "{n} blunder"
      other: "{n} blunders"
    missed-win:
      one: "{n} missed win"
      other: "{n} missed wins"
    slower-win:
      one: "{n} slower win"
      other: "{n} slower wins"
    unknown:
      one: "{n} move left undecided by --timeout"
      other: "{n} moves left undecided by --timeout"
