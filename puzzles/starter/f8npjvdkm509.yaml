format: 1
id: f8npjvdkm509
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B . . . . . . .
  . . . G B . . . . .
  . . . . G B B . . .
  . . . . . G B . . .
  . . . . G . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [g7, h8, f7, d7, i7]
difficulty: 2
themes: [double-threat, forcing]
game: [a1, b1, c2, a_1, _a_1, _a_2, _b_2, _c_3, _a2, b_1]
