format: 1
id: zmr5vsq6a616
variant: simple
to_move: blue
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . G . B . . . . .
  . . G B G G . . G . . .
  . . B B G G B G . B . .
  . . . . . B . . . . . .
  . . B G . . B . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 3
unique: line
solution: [c7-d3, d7-d2, f6-d6, g7-d7]
difficulty: 5
themes: [comeback, decoy, double-move, extra-move, open-three, split]
game: [a1, b_1, c_2, d_1, _a2, e1, f1, b1, a3, g1, b3, d2, d1, e3, a_1, h1, c_1, e_2, a1-c1, g1-a1, a3-g_1, d_1-a3, _a2-d_1]
