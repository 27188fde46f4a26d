format: 1
id: 6ftcnmpgr89r
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . B . . .
  . . . G B . G . .
  . . B . . G G . .
  . . B . . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [d5, g2, b7]
difficulty: 1
themes: [broken-three, double-threat, open-four]
game: [a1, b_1, c_1, d1, a2, e1, d_2, e_1]
