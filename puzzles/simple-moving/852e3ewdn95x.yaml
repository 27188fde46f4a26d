format: 1
id: 852e3ewdn95x
variant: simple
to_move: green
table: |
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . G . . . . .
  . . . B G . G . . . . . .
  . . B . . B B B . . B . .
  . . . . . G B . G G . . .
  . . . . . . B G G . . . .
  . . . . . . . . B . . . .
  . . . . . . . . . G . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
win_in: 3
unique: line
solution: [j6-g8, k5-j5, g4-f9, h3-e10]
difficulty: 3
themes: [counter-threat, double-move, extra-move, open-three, right-tile, split, stranding]
game: [a1, _a_1, b1, _b1, _c1, _b2, _a2, c_1, a2, a3, _b_2, _c_1, _d_2, _e_2, b4, _f_1, _a_3, _b_1]
