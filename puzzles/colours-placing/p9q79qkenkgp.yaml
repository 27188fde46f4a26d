format: 1
id: p9q79qkenkgp
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . B . . . .
  . . B G B . . .
  . . . B G . . .
  . . . G B . . .
  . . . . . G . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [f4, c7, f6, b3, a2, c3, f5, f8, f3]
difficulty: 4
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b1, b_1, c2, c3, b3, b2, d4, c1]
