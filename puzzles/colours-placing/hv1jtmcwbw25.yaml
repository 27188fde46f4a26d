format: 1
id: hv1jtmcwbw25
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G G . . .
  . . . . G B G . . .
  . . G B B . B . . .
  . . . G . . G . . .
  . . . . . . . B . .
  . . . . . B B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f7, e6, f5, f6, g8-h5]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, fork, last-tile]
game: [a1, b_1, c_1, d_2, d1, d2, e3, a2, d4, _a1, c4, c_2, b1, d_1]
