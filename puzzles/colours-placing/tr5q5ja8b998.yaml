format: 1
id: tr5q5ja8b998
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . . . . .
  . . G B . G . .
  . . . . B . . .
  . . . . G . . .
  . . . B . . . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [d5, d6, b5, c6, c5, f5, a5]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, _a_1, a2, _a3, _b_2, a4, _b_1]
