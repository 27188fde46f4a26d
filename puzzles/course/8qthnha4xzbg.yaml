format: 1
id: 8qthnha4xzbg
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B G . G . . . .
  . . . G B B . . . .
  . . . G G . . . . .
  . . G . . B . . . .
  . . B B . . B G . .
  . . G B . B G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [c3-f7, d3-e7, d8-f5]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, _a_1, a2, a_2, b_3, b_2, c_1, c_4, d1, _a2, c2, a_4, c_3, e1, _a_4, a_3, _a1, d2]
