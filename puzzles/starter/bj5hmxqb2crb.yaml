format: 1
id: bj5hmxqb2crb
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B . . . . .
  . . G B . . . . .
  . . B . G G . . .
  . . B . B . B . .
  . . . B G . . . .
  . . . G . G . . .
  . . G . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [d6, f6, d5]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, fork, gap]
game: [a1, a_1, _a2, b_2, b_1, _a_2, c1, _a_3, c2, a_4, c_3, a_5, _a_4, d_2, b_3]
