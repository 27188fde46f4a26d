format: 1
id: 9efr122nvhme
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . B . .
  . . . . B . . .
  . . B B . . . .
  . . G . G . . .
  . . G G . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [e7, f7, e8, g2, h1, f9, e9, e10, e5]
difficulty: 4
themes: [counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, _a2, _b_1, _b1, a_2, _b2, b_3]
