format: 1
id: q04rnxs6fxkt
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . . . . .
  . . B G B . . .
  . . . . G . . .
  . . . G . G . .
  . . . . . B . .
  . . . . . . . .
  . . . . . . . .
win_in: 6
unique: line
solution: [d5, e6, c6, g6, h6, g7, h8, f3, c5, c2, h6-c7]
difficulty: 4
themes: [block-and-attack, broken-three, counter-threat, double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, _a1, _b_1, a2, _b1, b3, b4, _a3]
