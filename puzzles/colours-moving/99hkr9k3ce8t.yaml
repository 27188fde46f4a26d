format: 1
id: 99hkr9k3ce8t
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B G B G B . .
  . . B G B . B . .
  . . G G . G B . .
  . . . . . G B . .
  . . . . B . G . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [f8-g2, g5-e5, f6-d2, e7-d6, g7-d1]
difficulty: 3
themes: [counter-threat, double-threat, open-four, right-tile, sacrifice, split, stranding]
game: [a1, a_1, _a_2, a_3, _a2, a_4, _a_4, _b_4, _c_4, _d_3, _d_2, _b1, _a_1, _d_4, _c_2, _b_3, _c_3, a_2]
