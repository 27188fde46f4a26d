format: 1
id: wvker2y4q6ce
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . G B . . . .
  . . . B B B G G . . .
  . . B B G G B . G . .
  . . . . B . B G . . .
  . . . . . . G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [g5-c4, h4-b4, g6-b3, g7-a2, c5-f7]
difficulty: 2
themes: [double-move, double-threat, forcing, four-three, open-four, right-tile, split, stranding]
game: [a1, a2, a_1, b1, _a_2, c_1, a_3, _a_3, _b_2, _b_1, _b1, a_2, _c_1, _c_3, _c_2, _a_1, _d_1, b_2]
