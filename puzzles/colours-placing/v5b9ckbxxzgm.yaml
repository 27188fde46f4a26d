format: 1
id: v5b9ckbxxzgm
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G G B . .
  . . . G B G . .
  . . . . G G . .
  . . . . B B . .
  . . B . B . . .
  . . . B . . . .
  . . G . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [c6, d6, d5, b7, c7-g2]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, last-tile, open-four, two-threes]
game: [a1, b_1, a2, b_2, _a3, _b4, a_2, _a_2, b_3, _a_3, _b2, a_3, b1, a_1]
