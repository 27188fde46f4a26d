format: 1
id: t3meqg8y2h41
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G . . . . .
  . . G B . . . . .
  . . . G . . . . .
  . . . B B B G . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [c5, e3, e7, f8, e5, g7, e8, e9, e4]
difficulty: 5
themes: [double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, a2, a3, b4, _a2, c4, d4, a4, c5]
