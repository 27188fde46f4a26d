format: 1
id: apychh8bjz38
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B G . .
  . . . . G . B . . .
  . . . . . B . G . .
  . . G G B . B B . .
  . . . . G B G B . .
  . . . . G . . G . .
  . . . . . B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g4-f6, h3-f8, g3-i6]
difficulty: 3
themes: [broken-three, double-threat, fork, right-tile, sacrifice, split, stranding]
game: [a1, b1, c_1, c2, _a_1, c_2, b_3, _b_1, b_4, _c_1, a_2, c_4, c1, _a2, a3, _a1, b_1, _a_3]
