format: 1
id: qmjhsbnpbzzy
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . G B B B B G . .
  . . B G G G G . . .
  . . . G B B G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 1
unique: strict
solution: [h5]
difficulty: 1
game: [a1, b_1, _a2, b2, c2, c_2, _a1, a2, _b_1, a_1, d_1, c_1, c1, _a_1, b1, _b1]
