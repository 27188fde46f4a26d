format: 1
id: ax3pgm8ne108
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G . . . B . . .
  . . . . . G . . . .
  . . . . B . . . . .
  . . . G G G B . . .
  . . G . B G G B . .
  . . . . . B B . . .
  . . . . . . B . . .
  . . . . G B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g3-i8, c3-f5, h7-h10, i8-i11]
difficulty: 3
themes: [counter-threat, double-move, extra-move, right-tile, split]
game: [a1, _a_1, a2, _b_2, _a3, _c_3, _b_4, _c_4, _a_4, _d_5, a_5, _a_2, a_2, _c_2, b_1, _d_1, _a1, _b3, _b_4-_b_1, _c_3-a_1, _a_4-_b_3, _c_4-_a_4]
