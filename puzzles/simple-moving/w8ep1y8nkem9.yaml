format: 1
id: w8ep1y8nkem9
variant: simple
to_move: blue
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . B G . . . .
  . . . B . G G B . . . .
  . . B . G B B B G G . .
  . . . . . G . B G . . .
  . . . . . . . G B . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d4-j8, c5-k9]
difficulty: 3
themes: [double-move, extra-move, right-tile, split]
game: [a1, b_1, a_2, a2, _a_3, _b_2, _b_1, _c_1, _d_2, _b1, _e_1, c_1, a_1, b1, b2, a_3, _a_1, _a_2]
