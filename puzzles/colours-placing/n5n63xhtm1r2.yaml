format: 1
id: n5n63xhtm1r2
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . B . .
  . . . . B B . .
  . . B . G G . .
  . . . G . G . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [c6, d5, c4, g5, h5, c7, d4, g4, b4]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a2, a_1, _b3, _c2, a2, _a1, a3]
