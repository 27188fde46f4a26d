format: 1
id: p9sn9jwppfnq
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B . . . .
  . . . B . B B G . .
  . . G . G . . . . .
  . . . G G . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 5
unique: line
solution: [e2, d1, f1, f2, c4, e4, d3, g_1, b5]
difficulty: 4
themes: [broken-three, double-threat, four-three, open-four, run-of-threes]
game: [a1, b_1, a2, c_1, _a2, b_2, _b1, _a_1, d_1]
