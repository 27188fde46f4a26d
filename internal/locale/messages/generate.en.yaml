kind:
  win: win in {depths}
  save: save in {depths}
bad:
  count: a pack has at least one puzzle
  shard: "{word} is not a shard: write I/K with I from 1 to K, such as 2/8 for the second of eight"
  from: --from takes positions as they were played, so it goes with neither --plan nor --around
  goals: "ask for wins or saves: --goal win, --win-in and --unique do not go with --goal save or --save-in"
  range: "{flag} {word} cannot be asked for: it runs from 1 to {most}, and a range goes upwards, as in 2-4"
  level: a puzzle has one key, so its level of uniqueness is key, line or strict
  tiles: a tile set applies only to the advanced rule
  moving: in the moving phase all 18 tiles are down, which --max-tiles rules out
  key: --key names a move in a sketch, so it needs --around
  span: "{word} is not a number or a range: it starts from 1, as in 3 or 2-4"
  games: "--from: there is no legal game: write one a line, such as a1 b2 b1 c1"
plan:
  syntax: "{place}: the plan is not valid YAML: {fault}"
  list: '{place}: a plan is a list of slots, one a line, such as "- {example}"'
  keys: "a slot has keys, such as {example}"
  long: the plan is larger than the limit of 1 MB
  twice: "{key} is given twice: keep one"
  value: "{key}: {fault}"
  slot: "slot {number}: {fault}"
theme:
  unknown: "{theme} is not a theme"
  both: the theme {theme} is both asked for and ruled out
  advanced: the theme {theme} needs the advanced rule
  not-win: no win has the theme {theme}
  not-save: no save has the theme {theme}
  placing: the theme last-tile needs a puzzle that starts in the placing phase
  fork: the theme fork is asked for, but every fork is a double-threat, which is ruled out
  forcing: in a forcing puzzle every move threatens, so it has neither the theme quiet-key nor zugzwang
never:
  small: a puzzle of difficulty 1 has at most {what} tiles, too few for the moving phase
  over: no {kind} has a difficulty over {what}
  under: no {kind} has a difficulty under {what}
  obvious: a {kind} of difficulty 1 has a key that any beginner plays
  tiles: no {kind} has fewer than {what} tiles
  theme: no {kind} has the theme {what}
  laying: no {kind} by laying a tile has the theme {what}
  rare: a {kind} hardly ever has the theme {what}
instead:
  small: a higher --difficulty, or another --phase or --theme
  over: a higher {flag} or a lower --difficulty
  under: a lower {flag} or a higher --difficulty
  obvious: a higher --difficulty
  tiles: a higher --max-tiles
  theme: a higher {flag} or another --theme
  laying: a higher {flag} or --phase moving
  rare: a higher {flag}
short:
  try: "{cause}; try {advice}"
  none: "found no puzzle: {why}"
  some:
    one: "found {found} of {n} puzzle: {why}"
    other: "found {found} of {n} puzzles: {why}"
  plan:
    one: found {found} of the plan's {n} puzzle
    other: found {found} of the plan's {n} puzzles
  lines: "{first}.\n{next}"
  spent: a long search gave no new {kind}
  around: a long search gave no new {kind} around the sketch, though one may exist
  games: the games hold no more
  dry: the search for a new {kind} has run dry
  shared: The other lengths share the count, since {cause}.
loosen:
  difficulty: "a wider --difficulty or another {flag} (sound puzzles of another difficulty: {refused})"
  theme: "without --theme, or with another {flag}, --phase or --variant (sound puzzles that lacked a theme: {refused})"
  without-theme: "without --without-theme (sound puzzles that it ruled out: {refused})"
  forced-block: "--theme forced-block (sound puzzles over that theme's share of a tenth: {refused})"
  double-move: "--theme double-move (sound puzzles over that theme's share of a tenth: {refused})"
  alike: "a lower --count, a wider {flag} or less to --exclude (sound puzzles too like others: {refused})"
  lower: a lower {flag}
  length: another {flag}
  or: "{first}, or {next}"
  grades: a wider --difficulty
  max-tiles: a higher --max-tiles
  tiles: other --tiles
run:
  seed: "Seed: {seed}"
  complete: "{folder} is complete already."
  resuming:
    one: Resuming with {n} puzzle.
    other: Resuming with {n} puzzles.
  missing: "missing, and not made by this version with these options: put back a copy, or take the name off the list with pack remove"
  again: "{file} was missing, and is written again."
  attempts:
    one: "{found} of {count}, after {n} attempt"
    other: "{found} of {count}, after {n} attempts"
  positions:
    one: "{found} found in {n} position"
    other: "{found} found in {n} positions"
  repeating: "{progress}; new ideas are running out"
end:
  holds:
    one: "{folder} holds {n} puzzle"
    other: "{folder} holds {n} puzzles"
  listed: "{holds}; fivefive check proves them again."
  sat:
    one: "{holds}, proved by SAT and graded."
    other: "{holds}, proved by SAT and graded."
  search:
    one: "{holds}, proved by search and graded."
    other: "{holds}, proved by search and graded."
  both: "{holds}, proved and graded. SAT proved {sat}, and search {search}."
  full: "{fault}: make more with --shard"
  limit: "fivefive: --time-limit ended the run. {holds}; repeat the command to go on."
  stopped: Stopped. {holds}; repeat the command to go on.
