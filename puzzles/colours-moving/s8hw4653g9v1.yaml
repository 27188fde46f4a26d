format: 1
id: s8hw4653g9v1
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . B . . . . .
  . . B . G . . . . . .
  . . . . B . B . B . .
  . . . . B B G G B . .
  . . . . G B G . . . .
  . . . . . G G G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e6-f5, h8-h5, c4-f4]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, fork, gap, right-tile, sacrifice]
game: [a1, b1, _a_1, b_1, _a_2, _a_3, b_2, c2, a_1, c_1, d_1, a2, a_4, _b_4, d_2, b2, _c_3, _a1]
