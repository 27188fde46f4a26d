format: 1
id: t32j60317g9j
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . B B . . .
  . . . G . . .
  . . G . . . .
  . . B B G . .
  . . . G . . .
  . . . . B . .
  . . . . . . .
  . . . . . . .
win_in: 5
unique: line
solution: [f5, g4, e5, d5, e3, f2, e4, e2, e7]
difficulty: 2
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, b1, a_1, c3, b_2, a_3, c1, b_3]
