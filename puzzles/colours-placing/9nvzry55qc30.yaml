format: 1
id: 9nvzry55qc30
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . G . .
  . . . B B . . .
  . . G G G B . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [e6, g6, g4, b5, a5, d7, f4, c4, h4]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, quiet-key, two-threes]
game: [a1, _a2, b1, c_1, a3, a2, c2, b2]
