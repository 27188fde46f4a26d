format: 1
id: 3z7t43hw6c7g
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G G . . . . . . .
  . . G B . . . . . . .
  . . B . G B G . G . .
  . . . . B G G B . . .
  . . . G B B B . . . .
  . . . . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [f7-f8, d7-b2, h6-d6, i5-g9, d4-b4]
difficulty: 5
themes: [broken-three, double-threat, open-four, open-three, pinned-tile, right-tile, sacrifice, split, stranding]
game: [a1, _a2, b2, c1, d1, a_1, _a_2, e_1, a3, _a_3, a2, c_1, _b_1, _b_2, b_1, _b_3, c2, b1]
