format: 1
id: h64bwbw67g4z
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . B . . . .
  . . . . B G B . . .
  . . . . B G . . . .
  . . . B . . . . . .
  . . B G G . . G . .
  . . . . . G B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f7, g7, f6]
difficulty: 2
themes: [double-threat, fork, gap]
game: [a1, b2, b_1, c_1, _a2, c3, d3, e2, b_2, c_2, c_3, a2, d_2]
