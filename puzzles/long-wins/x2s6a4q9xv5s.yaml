format: 1
id: x2s6a4q9xv5s
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . . . B G G . .
  . . . B . . . . .
  . . B . . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [g5, e3, f5, f6, h5, b7, a8, i6, i5, j5, e5]
difficulty: 5
themes: [counter-threat, double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, _a2, b2, _b3, a2, _c4]
