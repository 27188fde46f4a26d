format: 1
id: tt0ehva9jbga
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G . . . . .
  . . . . G . . . . .
  . . . G . B . . . .
  . . . B . . . . . .
  . . G . . B . . . .
  . . . G B . B B . .
  . . G G G B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f8, f6, i8]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, b1, _a_1, c_1, _b_2, _a_3, _a_4, d_1, a_5, a_1, _a1, b_4, _b1, b_2, a_6]
