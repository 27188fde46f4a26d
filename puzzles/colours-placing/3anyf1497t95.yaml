format: 1
id: 3anyf1497t95
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G G B . . . . .
  . . G B B . . . . .
  . . . . . G . . . .
  . . . . . B . G . .
  . . . . B . . B . .
  . . . . . B G . . .
  . . . . . . G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g7, e5, f7, d7, f8-i7]
difficulty: 3
themes: [broken-three, double-threat, last-tile, open-four, open-three]
game: [a1, b2, b3, _a_1, a4, _b_1, b5, c5, d4, d3, a_1, _b1, _a1, c6]
