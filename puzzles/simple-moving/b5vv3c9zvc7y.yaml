format: 1
id: b5vv3c9zvc7y
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . . B . . . . .
  . . . G B B G . . . .
  . . B G G G G B G . .
  . . . G B G . . . . .
  . . . B . . . . . . .
  . . . . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [i5-g7, f3-h8, d4-g6, c3-g8, f5-g3]
difficulty: 3
themes: [broken-three, double-move, double-threat, forcing, four-three, open-four, right-tile, split, stranding]
game: [a1, a_1, _a_1, b_2, c_1, _b_2, b1, b_1, _a2, a2, c1, _a3, b2, d1, e1, a4, _a1, _b1]
