format: 1
id: 72b2e8db8ev1
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B G . G . .
  . . . . . G G . . .
  . . . G B . . . . .
  . . B . . B B . . .
  . . . G B . G . . .
  . . B . . . . . . .
  . . . G . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e6, d6, e4]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, fork, gap]
game: [a1, b1, c_1, _a2, d_1, c2, a3, _a4, a5, b3, e_2, b_2, d3, d2, c_2]
