format: 1
id: bhge4wgeedqz
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B . . . G . .
  . . G B . . . B G . .
  . . G . G B B G . . .
  . . . . B . B . . . .
  . . B . . . G . . . .
  . . . . . G . . . . .
  . . . . . G B . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [c7-h6, f8-f4, g9-f6, f9-d6, e3-i6]
difficulty: 3
themes: [broken-three, comeback, double-threat, open-four, split, two-threes]
game: [a1, b_1, _a_1, _b_1, _c_2, _d_1, _d1, c_2, _d2, a2, a_1, _a3, _b_3, _a4, b_2, _d_2, _b1, c_3, _d1-a4]
