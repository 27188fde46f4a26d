format: 1
id: 2dqgrp1mm43f
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . . . B G . . .
  . . . . . B B G G . .
  . . . . . B . B . . .
  . . B . . G G . . . .
  . . G G B . . . . . .
  . . . . G B G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [c3-e5, d7-g5, c6-h2, c7-d6, g4-i1]
difficulty: 3
themes: [comeback, double-threat, open-four, split, two-threes]
game: [a1, b2, c2, d1, b_1, a_2, d_1, e1, e_2, f_2, e_3, a2, d3, e3, a_3, f_3, f_1, c3, b_1-d_2, a_2-g_2]
