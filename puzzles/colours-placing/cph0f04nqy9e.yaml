format: 1
id: cph0f04nqy9e
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . B G . . .
  . . B G . . . .
  . . . B . B . .
  . . . . B G . .
  . . . . G G . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [c2, e4, c5, c3, e5, b5, g5]
difficulty: 4
themes: [block-and-attack, broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, _a_1, b1, _b_2, a2, _a_3, a_3, b_1, _a_2]
