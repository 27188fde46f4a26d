format: 1
id: 1g9nx4hsq781
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G . G . . .
  . . . G G B G . .
  . . . B . . B . .
  . . B . B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [d6, f6, e5, g3, f5, c5, h5]
difficulty: 2
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a1, _b2, _b_1, _a3, a_1, _c3, _b1, b2, b1]
