# What solve, check, analyze, moves and perft say.
moves:
  one: "{n} move"
  other: "{n} moves"
sequences:
  one: "{n} sequence of {moves}"
  other: "{n} sequences of {moves}"
of: "{name}: {text}"
save: "{player} has a save in {n}. Only {key} does not lose within {moves}."
win: "{player} wins in {n}. The only key is {key}."
wins: "{player} wins in {n}, with {count} keys."
no-win: "{player} has no forced win within {moves}."
no-save: "{player} has no save within {moves}."
undecided: "Undecided: the time ran out."
keys: "Keys: "
line: "Line: "
engine:
  sat: Proved by SAT.
  search: Proved by search.
certificate: "Certificate: {folder}"
not-empty: "{folder} is not empty: name a new or an empty folder"
no-claim: "it claims no win_in, so --win-in is needed"
not-written: "the results could not be written: {cause}"
reading:
  differs: "This rests on our reading of the lone tile. With --lone-tile {reading}: {verdict}"
  level: Its level is {level}.
  holds: It holds for {moves}.
  falls: Its key loses in {n}.
  unknown: The other reading of the lone tile, {reading}, was compared only {moves} ahead.
progress:
  depth: Looking for a win in {n}
  done: "{n} done. {text}"
check:
  win: sound, a win in {n}, {level}, proved by {engine}
  save: sound, a save in {n}, proved by {engine}
  reading: "{text}; the verdict differs with --lone-tile {reading}"
  reading-unknown: "{text}; not settled with --lone-tile {reading}"
  by:
    sat: SAT
    search: search
  unique: "Unique: {level} ({meaning})"
  level:
    none: there are several keys
    key: one key, but no longest defence keeps to one way on
    line: one key, and one way on against some longest defence
    strict: one key, and one way on against every longest defence
  sound: Sound.
  not-sound: "Not sound:"
  more-duals: "There are more duals: --all-duals lists them."
  total:
    one: "Checked {n} puzzle: {parts}."
    other: "Checked {n} puzzles: {parts}."
  count:
    sound: "{n} sound"
    flawed: "{n} flawed"
    undecided: "{n} undecided"
    refused: "{n} refused"
  more: and {n} more
analyze:
  legend: On the table, {legend}.
  mark:
    win: +N marks where a move wins in N
    open: = marks where a move holds for {moves}
    longest: -N marks where a move holds out longest
    loss: -N marks where every move loses, in N at most
  best: "Best play: "
  threat: "{player} threatens to win in {n} with {moves}."
  win: "{player} wins in {n} with {keys}."
  loss: "{other} wins in {n}, whatever {player} plays."
  quiet: Neither player forces a win within {moves}, whatever {player} plays.
  defend: "{player} has no forced win within {moves}, but holds that long with {keys}."
  mostly: "{player} has no forced win within {moves}. Most moves hold that long, but some lose."
  value:
    win: Win in {n}
    loss: Lose in {n}
    open: Hold for {n}
    unknown: Unknown
  rest: all the other moves
  all: --all-moves names every move.
