# The words of explain, of a booklet's solutions and hints, and of the answers to a player's moves.
# Any message but a hint may name {player}, who has the task, and {opponent}.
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
  threat: Threat
  key: Key
  defences: Defences
  tries: Tries
  line: Main line
  holding: Moves that hold
  losing: Moves that lose
themes: "Themes: {themes}."
# The idea of a puzzle that has no theme to name, by the kind of its key.
idea:
  win: "{player} can complete a line in one turn."
  threat: "{player} makes a threat that {opponent} cannot meet for long."
  waiting: "{player} waits, and every move that {opponent} has does harm."
  save: "{player} must see {opponent}’s win coming, and stop it now."
# Each of these follows a move or a player.
threat:
  "on": threatens to win on {cells}
  with: threatens to win with {move}
  slow: threatens to win in {n} moves, starting with {moves}
  none: "is a waiting move: it threatens nothing, but every reply loses"
key:
  does: "{moves} {does}."
  wins: "{moves} completes the line from {from} to {to}."
  double: "1. {move}! leaves the tile on {cell} alone, so {player} moves again: 2. {second}"
  meets: meets {opponent}’s threat on {cells}, and {does}
  strands: "{opponent} must move a stranded tile: {cells}."
  others: "{player} wins as quickly with {moves}."
  saves:
    one: Only 1. {move}! does not lose at once.
    other: Only 1. {move}! does not lose within {n} moves.
  counters: It {threatens}.
  again: It leaves the tile on {cell} alone, so {player} moves again.
defences:
  none: "There is none: no move stops the threat."
  only-partial: "No move stops every threat. These stop some:"
  partial: "These stop only some of the threats:"
  as-in: "{answer}, as in {line}"
  dual: "(dual: {moves})"
  duals: (each has a dual)
  ignoring:
    one: The one other reply allows the threat.
    other: Anything else ({n} replies) allows the threat.
try:
  fails: 1. {move}? fails to {reply}
  threatens: 1. {move}? {threatens}, but {reply}
  slower: "{player} then needs {n} moves in all."
  likewise: Likewise {moves}.
  more:
    one: And {n} more try, which --all-tries shows.
    other: And {n} more tries, which --all-tries shows.
lesson:
  variation: "{line}."
  likewise: The same answer meets {moves}.
  unstoppable: "Nothing stops it: {line}."
  others: Other replies do no better.
  ignoring: Any other reply allows the threat.
danger:
  threat: "{opponent} {threatens}."
  no-threat: "{opponent} threatens no win within {n}."
  no-direct-threat: "{opponent} has no direct threat."
  most-hold: "Most moves hold: {n} of {all}."
  more: fivefive analyze --all-moves names every move.
  all-hold: No move loses within {n}.
  lost: "No move holds: {opponent} wins in {n} at most."
  losses: "In {n}: {moves}."
illegal:
  strokes: tiles have no strokes under the simple rule
  must-lay: "{player} still has a tile in hand, and must lay one"
  first: the very first tile goes on a1
  touch: a new tile goes on an empty cell that touches a tile on the table
  hand: the move must give the strokes of a tile in {player}’s hand, as in {example}
  must-move: both hands are empty, so a tile must be moved, as in {example}
  not-own: "{player} has no tile on {cell}"
  stranded: "{player} must move a stranded tile, as in {example}"
  land: a tile moves to an empty cell that touches another tile of the main group
  turn: a turn is a quarter turn that changes the tile’s strokes, by a player with no stranded tile
move:
  illegal: "{move} is illegal: {rule}."
  wins: 1. {move}! wins in {n}.
  slower: "1. {move} wins, but more slowly: in {n}, not {task}."
  loses:
    one: 1. {move}? loses at once, to {line}.
    other: "1. {move}? loses in {n}: {line}."
  twice: "{move} leaves the tile on {cell} alone, so {opponent} moves twice."
  holds: 1. {move} holds.
  again: 1. {move}? lets {player} move again, but misses the win.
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
  number: "{n} moves"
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
  win: You can complete a line now.
  double-move: Leave one of your own tiles alone, and you will move twice.
  block: Your opponent threatens to complete a line.
  double-threat: Threaten to complete a line on two cells at once.
  threat: Threaten to complete a line.
  quiet: The move makes no direct threat.
  danger: Work out what your opponent wants to play next.
  counter: Defend with a threat of your own.
  lift: Move the tile on {from}.
  turn: Turn a tile where it lies.
  cell: Lay a tile on {to}.
  row: Lay a tile in row {row}.
  move: Play {move}.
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
