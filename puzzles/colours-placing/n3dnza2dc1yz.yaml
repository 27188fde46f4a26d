format: 1
id: n3dnza2dc1yz
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G . . . .
  . . . B G . . . .
  . . . . . G . . .
  . . B . B G . . .
  . . B B . B G . .
  . . . G . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [c4, d5, c5, c8, c3]
difficulty: 3
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b1, _a2, c2, _b2, b_1, b2, a_2, _a_2, a_3, _b1, _a3]
