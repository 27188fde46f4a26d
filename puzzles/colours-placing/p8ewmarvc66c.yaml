format: 1
id: p8ewmarvc66c
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . B . B . . . .
  . . G G B G . . .
  . . B . . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [f4, d4, d6, c7, e6, e3, b6, a6, f6]
difficulty: 5
themes: [block-and-attack, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, _b1, _c2, b2, _a1, _c1, _c_1, a_2]
