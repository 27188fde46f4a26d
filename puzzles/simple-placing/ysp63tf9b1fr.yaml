format: 1
id: ysp63tf9b1fr
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . G . . .
  . . . . . . . G . . .
  . . . . . . . B G . .
  . . G . B . . B . . .
  . . . G B B . . B . .
  . . . . G . G B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h7, g7, h9]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, b2, c2, _a2, d1, _b1, c_1, _c_1, c_2, c_3, _a_1, c_4, _a1, d_2]
