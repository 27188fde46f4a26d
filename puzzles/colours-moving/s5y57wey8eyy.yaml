format: 1
id: s5y57wey8eyy
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . . B B . . . .
  . . . B . . . . . .
  . . . . B B G . . .
  . . . B G . . B . .
  . . G G B . G B . .
  . . . G G . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [h7-c4, h9-d4, h8-b3, g8-f7, e8-a2]
difficulty: 3
themes: [double-threat, open-four, split, stranding, two-threes]
game: [a1, _a2, b_1, a3, a_2, a2, b_3, c_4, c_1, d_1, e1, d2, b2, e3, c_3, b3, e2, b1]
