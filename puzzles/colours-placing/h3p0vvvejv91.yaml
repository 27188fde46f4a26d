format: 1
id: h3p0vvvejv91
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G G . . .
  . . . . G B . .
  . . . . B B . .
  . . G . G . . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [d5, g5, d6, c7, d8, d9, d4]
difficulty: 4
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, a2, a3, _a4, a_1, b2, _a_1, b1, _b3]
