format: 1
id: 22vbx24taeha
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . . B . . . .
  . . . G G . . .
  . . . B . B . .
  . . G . . . . .
  . . B . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [e6, e4, c4, b3, b5, e2, c5, a5, f5]
difficulty: 4
themes: [broken-three, double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, _a_1, _a_2, _a2, _b3, b2, _a1, _b4]
