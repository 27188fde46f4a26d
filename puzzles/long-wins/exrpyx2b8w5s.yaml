format: 1
id: exrpyx2b8w5s
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B G G . .
  . . G G . . . . .
  . . B B . . . . .
  . . B . . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [f4, e4, e5, d6, f6, b7, a8, c3, f5, f2, g3-f7]
difficulty: 4
themes: [broken-three, counter-threat, double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, _a1, _b2, _c3, b1, _c4, _c2, _b3]
