format: 1
id: 8raa6g14z3ey
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G G . . .
  . . . B . . . .
  . . B B . . . .
  . . G . B . . .
  . . . G . G . .
  . . . . . B . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [e7, d6, e5, b5, e8, e9, e4]
difficulty: 4
themes: [block-and-attack, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, a2, a_1, b3, c4, c5, _a3, _a2, a4]
