format: 1
id: fey2783phjeg
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . B G . B . .
  . . G . G . G . . . .
  . . G . B B G . . . .
  . . . . G G B . . . .
  . . . . B B . B B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 1
unique: strict
solution: [i3-g7]
difficulty: 1
themes: [comeback, five, gap, split]
game: [a1, a_1, b_2, c_2, d_3, _a_2, e_2, _b_1, b1, _b1, c2, a2, d3, c1, e3, b2, a3, c_1, d_3-b3]
