format: 1
id: 4mwn51sb1h9e
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B G G . . .
  . . . . . B . . G . .
  . . G B . . B B . . .
  . . G G G . B . . . .
  . . . . G B . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [f5, f6, e5]
difficulty: 2
themes: [counter-threat, double-threat, fork, gap]
game: [a1, b2, _a1, c1, _b1, d_1, e_2, c_1, d_3, b_2, _b_1, b_3, a2, _a_1, c_3]
