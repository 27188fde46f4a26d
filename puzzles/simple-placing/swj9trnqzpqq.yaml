format: 1
id: swj9trnqzpqq
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . B . .
  . . . B . B B . .
  . . B . G . . . .
  . . . . . G G . .
  . . . . G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [e4, e6, f5, h7, g5, h4, h5, i5, d5]
difficulty: 2
themes: [block-and-attack, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a2, b_1, a3, _b1, b3, _c2, _a4, b1]
