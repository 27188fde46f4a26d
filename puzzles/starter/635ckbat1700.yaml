format: 1
id: 635ckbat1700
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . . G B B . . .
  . . G B . B B . .
  . . . . . G G . .
  . . . . B G G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [e5, h5, e6, e3, e8]
difficulty: 1
themes: [block-and-attack, broken-three, double-threat, forcing, four-three, open-four]
game: [a1, b_1, a2, a_2, a_3, _a_2, _b_2, _a2, b2, _b_1, b1, a_1, _c_1]
