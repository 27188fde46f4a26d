format: 1
id: ds6mr1r7wmd5
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . B B G B . . .
  . . . G . B G . .
  . . . G . . . . .
  . . . G . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [f6, d8, c6, b7, e6, g6, b6]
difficulty: 4
themes: [broken-three, double-threat, open-four, quiet-key, two-threes]
game: [a1, a_1, _a2, b2, _a3, _b1, _a4, b1, c2, _a1]
