format: 1
id: n9bw5bcqhsky
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . B . . . .
  . . B . . . .
  . . . B . . .
  . . G . G . .
  . . . . G . .
  . . . B . . .
  . . . . . . .
  . . . . . . .
win_in: 6
unique: line
solution: [d7, c2, c1, e5, c7, f7, c8, f5, c9, c10, c5]
difficulty: 5
themes: [double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, b2, _a_1, b3, _a_2, _a2, a4]
