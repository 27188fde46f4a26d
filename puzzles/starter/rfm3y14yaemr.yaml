format: 1
id: rfm3y14yaemr
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G B B . . G . .
  . . . B . B . G . .
  . . . . B G G G . .
  . . . . . G . . . .
  . . . . B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [e4, e6, c4, b4, g4]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, _a1, b1, _b_1, c_1, _a_2, c1, _b_2, a2, _a3, _c_2, a_1, c_2]
