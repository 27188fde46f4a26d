format: 1
id: vvmerq7g1wca
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . B . .
  . . . B . G G . . .
  . . . B B G . . . .
  . . B G B . . . . .
  . . G G . . . . . .
  . . B . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [f7, e7, f6, f3, f8]
difficulty: 4
themes: [double-threat, quiet-key]
game: [a1, a2, b1, _a3, _a4, c1, a_1, d_1, e_2, a3, _a2, c_1, b2]
