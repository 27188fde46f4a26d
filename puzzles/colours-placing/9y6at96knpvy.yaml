format: 1
id: 9y6at96knpvy
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B G . G . . .
  . . B . . B G . . .
  . . . B . G . G . .
  . . . . . . . G . .
  . . . . . . B B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g5, i5, g2, g1, g6]
difficulty: 3
themes: [double-threat, open-four, two-threes]
game: [a1, _a1, _b_1, _c_1, b2, _d1, b3, b4, a_1, a4, _a2, _c2]
