format: 1
id: 50yxttp3jqgq
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G . B . .
  . . . . B G B . .
  . . G B G . . . .
  . . . B . G G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [g2, f3, g1, g_1, g5]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, _a2, b_1, _a1, _b1, c_2, b2, a_1, a_2, c_1, c2]
