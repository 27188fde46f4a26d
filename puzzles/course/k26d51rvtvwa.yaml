format: 1
id: k26d51rvtvwa
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B . . . G . .
  . . . . . . . B . . .
  . . . . . . . B . . .
  . . . . . B G G . . .
  . . . . . B B B G . .
  . . . B G . B G G . .
  . . G . . . . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e3-e7, i8-d7, h7-g5]
difficulty: 2
themes: [broken-three, comeback, double-threat, fork, gap, split]
game: [a1, a_1, a_2, a2, b3, _a3, _a_3, _b2, _c3, _b_2, a4, _c_3, _a1, _a2, b_3, _b1, a3, _d3, a_2-_e4, _b_2-a_2, _a_3-b2]
