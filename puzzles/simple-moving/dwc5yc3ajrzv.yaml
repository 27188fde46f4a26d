format: 1
id: dwc5yc3ajrzv
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . G . . .
  . . . . B G G . . .
  . . B . . B . . . .
  . . . G B G B . . .
  . . B . B G . G . .
  . . . B G B . . . .
  . . . G . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [h7-h2, c5-e5, g3-c10, h2-b11]
difficulty: 3
themes: [counter-threat, double-move, extra-move, right-tile, split]
game: [a1, _a_1, _b1, _b2, _c2, _d2, _b_1, _e1, _d_1, _b_2, _b_3, _e_2, _a_4, _c_3, _d3, _c_1, _a_3, _c1]
