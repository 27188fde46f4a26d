format: 1
id: w53s9q7fmqqv
variant: simple
to_move: blue
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . B . . . .
  . . . . . . . . G . . .
  . . . . . . B B . G . .
  . . . . B B G . . . . .
  . . G B G G G . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 3
unique: strict
solution: [f5, g4, e5, d5, i5]
difficulty: 2
themes: [double-threat, forcing, four-three, open-four]
game: [a1, a_1, b_1, b_2, b1, c_2, d_3, _a_1, e_2, _b1, _c1, c_4, _a1]
