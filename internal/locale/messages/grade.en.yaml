# Why a puzzle has its difficulty: a sentence for each kind of reason in package analyze.
at-once: The key wins at once.
makes-fours: The key is easy to come by, since it makes a four.
blocks-first: The key is easy to come by, since it is a natural block.
makes-threes: The key is easy to come by, since it makes a three.
extends-lines: The key is easy to come by, since few safe moves look as good.
capped: So the difficulty is at most {n}, however long the solution.
hidden:
  one: "The key is not the obvious move: a beginner may well try another first."
  other: "The key is hidden: a beginner would try about {n} cells first."
tries:
  one: "{moves} looks better than the key, and fails to one defence only."
  other: "{moves} look better than the key, and each fails to one defence only."
defences:
  one: "{moves} looks like a defence, but loses."
  other: "{moves} look like defences, but lose."
not-forcing: "{moves} makes no direct threat, so following only forcing moves misses it."
crossing: Two lines that cross must be seen together.
not-a-block: The key blocks no three or four.
one-short:
  one: Looking {n} move ahead does not rule out the moves that look as good.
  other: Looking {n} moves ahead does not rule out the moves that look as good.
later:
  one: "Later on, {moves} is not obvious."
  other: "Later on, {moves} are not obvious."
depth:
  one: The win takes {n} move.
  other: The win takes {n} moves.
save-depth:
  one: The danger lies {n} move ahead.
  other: The danger lies {n} moves ahead.
choice:
  one: There is {n} move to choose from.
  other: There are {n} moves to choose from.
tiles: There are {n} tiles to take in.
strokes: The tiles show {n} strokes.
crowded: That is too much to look through for the easiest grade.
