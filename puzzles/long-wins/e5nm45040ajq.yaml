format: 1
id: e5nm45040ajq
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B G B G . .
  . . . . B B . . . . .
  . . B . . G G . . . .
  . . . G . B . . . . .
  . . . B G B . B . . .
  . . . . . . G G . . .
  . . . . . . . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 4
unique: line
solution: [h8-g6, h3-g4, i3-h5, f3-e5, g8-i5, h9-j5]
difficulty: 4
themes: [double-move, extra-move, open-three, pinned-tile, right-tile, run-of-threes, split]
game: [a1, _a_1, b1, _a_2, _a_3, _b_4, _b_1, _a_5, a_5, b_5, c_5, _c_1, b2, b_1, _c_2, _d_3, a_3, _a_4]
