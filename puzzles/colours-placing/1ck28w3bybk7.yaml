format: 1
id: 1ck28w3bybk7
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . B . . G . . . .
  . . . B B B G . . .
  . . B G . . G G . .
  . . . G . . . . . .
  . . B . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [c5, c7, b5]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, b_1, c_2, c_1, d1, _a1, e1, a_1, a2, _a3, d_1, _a_2, c_3]
