format: 1
id: jxxtpd9bjcpa
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . . . . . .
  . . G G B B G . .
  . . . . G B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [d3, c2, f3, f6, e3, g3, b3]
difficulty: 3
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a1, b2, _b1, _b_1, a2, b1, c1]
