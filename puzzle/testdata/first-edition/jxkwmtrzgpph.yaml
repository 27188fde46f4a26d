format: 1
id: jxkwmtrzgpph
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . B . . . .
  . . . G . B . . .
  . . G . . . B . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [d2, h6, i7, e5, c4, c2, b4, a5, a4, _a4, e4]
difficulty: 2
themes: [counter-threat, double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, b_1, _a_1, c1, _a2, d2]
