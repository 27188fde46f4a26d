format: 1
id: wqp3z93xare5
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B G B G . .
  . . . B B . G . . . .
  . . B . . . . B G . .
  . . . . . G . B . . .
  . . . . G . G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [g5, h4, g6]
difficulty: 2
themes: [counter-threat, double-threat, fork, gap]
game: [a1, b_1, _a_1, b_2, a_3, _a_4, c_2, _b_3, a_4, _c_3, _b1, b_4, c_4, _d_2]
