format: 1
id: 5mxzewh7jwkc
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . B G . B B G . .
  . . . . G . . B . .
  . . . . . . G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 5
unique: line
solution: [f6, g7, e6, d6, e7, e8, g5, d8, i3]
difficulty: 2
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, _a2, _b3, b3, _c2, _d2, a4, a2]
