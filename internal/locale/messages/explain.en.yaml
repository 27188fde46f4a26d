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
  after: after {reply}, {move} {does}
  then: "{move} then {does}."
  allows: "{plight}: {then}."
  instead: "{plight}; but that allows another win: {then}."
  in-place: Four tiles of {line} are in place, on {cells}.
  fills: "{move} supplies the fifth."
  turns: "The fifth is on the table too: a quarter turn, {move}, gives the tile on {cell} its {stroke}."
  pinned: "The tile on {tile} would fit on {cell} too, but it is pinned: moving it would cut off {player}’s own {cells}."
  kept: The tile on {tile} would fit on {cell} too, but must be kept for {move}.
  kept-in-hand: The {tile} tile would fit on {cell} too, but must be kept for the last move.
  no-threat:
    one: "{opponent} has no direct threat, but {player} must play, and every move but one allows a win at once."
    other: "{opponent} has no direct threat, but {player} must play, and every move but one allows a win within {n}."
  threat-now: "{opponent} threatens {move}, which completes {line}."
  threat: "{opponent} threatens to win in {n}: {move} {does}."
  too-little:
    one: "{block}, {try}, is not enough: {move} still wins at once."
    other: "{block}, {try}, is not enough: {move} still wins in {n}."
  block: The obvious block
  other-block: A tempting defence
  remedy: "{player} answers with {move}, which {does}."
  tempo: "{remedy}; that gains time, for after {reply} {player} goes on with {move}."
  only: "{move} is that one move."
  obvious:
    one: "{block}, {try}, loses at once to {move}, which {does}."
    other: "{block}, {try}, loses in {n} to {move}, which {does}."
join:
  and: "{first}, and {second}"
  or: ", or "
  so: "{first}; {second}."
row:
  line:
    simple: the line from {from} to {to}
    advanced: the {stroke} line from {from} to {to}
  that: that line
  hole: a win on {cell}
  turn: a turn of {cell}
  span:
    simple: from {from} to {to}
    advanced: "{stroke} from {from} to {to}"
  tiles: in a row
# What a move does. {stroke} is a stroke or, under the simple rule, row.tiles.
deed:
  wins: completes {line}
  returns: brings back a stranded tile
  meets: meets {opponent}’s threat on {cells}
  four-open: makes four {stroke} from {from} to {to}, open at both ends
  four-end: makes four {stroke} from {from} to {to}, open on {cell}
  four-gap: makes four {stroke} from {from} to {to}, with a gap on {cell}
  four-turn: threatens to complete {line} by turning {cell}
  four-ready: threatens to complete {line}, where only {cells} is missing
  two-fours: makes two fours, {spans}
  fours: threatens to complete {lines}
  threes:
    one: makes an open three, {spans}
    other: makes open threes, {spans}
  plants: puts a tile on {lines}, turned the wrong way for now
  empties: empties {player}’s hand
  builds: adds a tile to {lines}
  clears: clears {cell}
  cuts: cuts off {cells}
  again: leaves {cell} alone, so that {player} moves again
  prepares: prepares {move}
  lone: puts a tile on {cell} that {player} can leave alone later
  waits: threatens no win within {n}
  blocks: blocks {line}
  takes: takes that cell first
  breaks: breaks {line} at {cell}
  answers: makes it possible to meet {threat} with {moves}
  answers-winning: "sets a trap: after {threat}, {player} would win with {moves}"
# The same for a hint, with no cell.
gist:
  wins: completes a line
  meets: meets {opponent}’s threat
  four-open: makes a four that is open at both ends
  four-end: makes a four
  four-gap: makes a four with a gap in it
  four-turn: threatens to win by turning a tile
  four-ready: threatens a line that is nearly complete already
  two-fours: makes two fours at once
  plants: puts a tile on a line, turned the wrong way for now
  fours: threatens several lines at once
  threes:
    one: makes an open three
    other: makes open threes in more than one direction
  builds: adds a tile to a line for later
  clears: clears a cell for later
  cuts:
    one: cuts off one of {opponent}’s tiles
    other: cuts off several of {opponent}’s tiles
  again: leaves one of {player}’s own tiles alone
  prepares: makes no direct threat
  lone: prepares a double move
  waits: only waits, since {opponent} has no harmless move
  blocks: blocks the line in danger
  takes: takes the cell that {opponent} needs
  breaks: takes a stroke out of the line in danger
  answers: blocks nothing yet, but prepares an answer
  answers-winning: blocks nothing, but turns the threat against {opponent}
# What a defender's move gives away. Each is followed by a comma.
reply:
  frees: "{moves}, which frees {cell}"
  helps: "{moves}, which supplies the {stroke} on {cell}"
  spends: "{moves}, which spends the last {stroke} in hand"
# What narrows the defender's choice: alone, with how they cope, or also lacking a stroke.
plight:
  those:
    one: that tile
    other: one of those tiles
  cut-off:
    one: the stranded tile on {cells}
    other: a stranded tile, on {cells}
  free:
    plain: "{opponent} {coping}"
    lacking: "{opponent} has no {strokes} to spare, so cannot take the line first, and {coping}"
  stranded:
    alone: "{opponent} may move only {tiles}"
    plain: "{opponent} may move only {tiles}, and {coping}"
    lacking:
      one: "{opponent} may move only {tiles}, and it has no {strokes}, so {opponent} cannot take the line first, and {coping}"
      other: "{opponent} may move only {tiles}, and none has a {strokes} to spare, so {opponent} cannot take the line first, and {coping}"
  tied:
    alone: The table is split 9–9, so {opponent} must carry a tile from one half to the other
    plain: The table is split 9–9, so {opponent} must carry a tile from one half to the other, and {coping}
    lacking: The table is split 9–9, so {opponent} must carry a tile from one half to the other, has no {strokes} to take the line first, and {coping}
  in-hand:
    plain: "{opponent} must still lay a tile from hand, and so {coping}"
    lacking: "{opponent} has no {strokes} left in hand, so cannot take the line first, and {coping}"
  empty-hand:
    alone: "{opponent}’s hand is empty, so a tile on the table must be played"
    plain: "{opponent} has no tile left to lay, and {coping}"
coping:
  one-end: can block only one end
  two-holes: cannot block both {first} and {second}
  overloaded: cannot stop {threats} with one move
  untouchable: has no tile in that line to take away, and cannot block {cell}, where {player}’s tile already lies
  taken: can neither break the line nor block {cell}, where {player}’s tile already lies
  out-of-reach: has no move to {cell} to block it
  must: must {ways}
  obliged: loses only by having to move
  parry: must parry at once
  threes: can block only one of the threes
  zugzwang: must play, though every move allows a win
way:
  block: block on {cells}
  break: break the line by moving or turning {cells}
  cut: cut off one of {player}’s tiles
  double: make a double move
# Each of these follows a move or a player.
threat:
  "on": threatens to win on {cells}
  with: threatens to win with {move}
  slow: threatens to win in {n} moves, starting with {moves}
  none: "is a waiting move: it threatens no win within {n}, but every reply allows one"
  none-placing: makes no direct threat, but every reply allows a win
key:
  does: "{moves} {does}."
  double: "1. {move}! leaves the tile on {cell} alone, so {player} moves again: 2. {second}"
  others: "{player} wins as quickly with {moves}."
  saves:
    one: Only 1. {move}! does not lose at once.
    other: Only 1. {move}! does not lose within {n} moves.
  saves-winning: It even wins, in {n}.
defences:
  none: "There is none: no move stops the threat."
  only-partial: "No move stops every threat. These stop some:"
  partial: "These stop only some of the threats:"
  as-in: "{answer}, as in {line}"
  dual: "{player} wins as quickly with {moves} (a dual)."
  ignoring:
    one: The one other reply allows the threat.
    other: Anything else ({n} replies) allows the threat.
try:
  tempts: 1. {move}? {does}, but fails to {reply}
  same-cell: goes to the right cell
  same-way: "{reply} (or another move to {cell})"
  block: "{reply}, which blocks it"
  break: "{reply}, which breaks the line at {cell}"
  cut: "{reply}, which cuts off {cells}"
  no-win: There is then no win in {n}.
  slower: "{player} then needs {n} moves in all."
  loses: "{opponent} even wins, in {n}."
  likewise: Likewise {moves}.
  more:
    one: And {n} more try, which --all-tries shows.
    other: And {n} more tries, which --all-tries shows.
lesson:
  likewise: The same answer meets {moves}.
  likewise-many:
    one: The same answer meets one other defence.
    other: The same answer meets {n} other defences.
  unstoppable: "Nothing stops it: {line}."
  others:
    one: One other defence is met by {number}. {moves}.
    other: The other defences are met by {number}. {moves}.
  others-dual:
    one: It has a dual.
    other: Some of them have a dual.
  ignoring: Any other reply allows the threat.
danger:
  threat: "{opponent} {threatens}."
  no-threat: "{opponent} threatens no win within {n}."
  no-direct-threat: "{opponent} has no direct threat."
  most-hold: "Most moves do not lose within {n}: {count} of {all}."
  all-hold: No move loses within {n}.
  lost: "Every move loses: {opponent} wins in {n} at most."
  losses: "In {n}: {moves}."
move:
  wins: 1. {move}! wins in {n}.
  slower: "1. {move} wins, but more slowly: in {n}, not {task}."
  loses:
    one: 1. {move}? loses at once, to {line}.
    other: "1. {move}? loses in {n}: {line}."
  twice: "{move} leaves the tile on {cell} alone, so {opponent} moves twice."
  holds: 1. {move} does not lose within {n}.
  again: 1. {move}? lets {player} move again, but does not win within {n}.
  fails: 1. {move}? does not win within {n}, because of {reply}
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
  more: "{n} other moves"
  double: the double move {moves}
  doubles:
    one: the double move {moves}
    other: "{n} double moves, such as {moves}"
  moving:
    to: "{tiles} to {cells}"
    any-to: any tile to {cells}
    any-to-but: any tile but {tiles} to {cells}
    to-any: "{tiles} anywhere"
    to-any-but: "{tiles} anywhere but {cells}"
  placing:
    to: "{tiles} on {cells}"
    any-to: any tile on {cells}
    any-to-but: any tile but {tiles} on {cells}
    to-any: "{tiles} anywhere"
    to-any-but: "{tiles} anywhere but {cells}"
hint:
  look:
    simple:
      one: Look at the tile on {cells}.
      other: Look at the tiles on {cells}.
    advanced: Look at the {stroke} on {cells}.
  danger:
    simple:
      one: The danger comes from the tile on {cells}.
      other: The danger comes from the tiles on {cells}.
    advanced: The danger comes from the {stroke} on {cells}.
  near: Look near {cell}.
  idea: Find a move that {does}.
  next-too: So does the move after it.
  next: The move after it {does}.
  threat: "{opponent} threatens {move}."
  first: "{opponent} plans a move that {does}. Get to its cell first."
  harmless: Find the one move that gives nothing away.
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
  double: "{player} plays {move}. That leaves {player}’s own tile on {cell} alone, so {player} moves again: {second}."
# In the sentences on how a game ended, {player} is the winner.
review:
  won: "{player} won."
  resigned: "{opponent} resigned, so {player} won."
  forced: The game is not finished, but {player} has a forced win.
  unfinished: The game is not finished.
  had-a-win: But {opponent} had a forced win on the table.
  lost-already: "{opponent} was already lost when the record starts."
  lost-with: "Looking {n} moves ahead, {opponent} lost the game with {move}, which loses in {in}."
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
