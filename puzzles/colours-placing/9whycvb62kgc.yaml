format: 1
id: 9whycvb62kgc
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . G . . . .
  . . . G . . .
  . . G B . . .
  . . B B G . .
  . . . B . . .
  . . . . . . .
  . . . . . . .
win_in: 5
unique: line
solution: [e5, f6, e3, d8, d9, f2, e4, e7, e2]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, b_1, b1, a_2, b3, c2, a2]
