format: 1
id: e20bv4szsgc0
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . . . . .
  . . . B G B . .
  . . . G . B . .
  . . . B G . . .
  . . . . . B . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [f3, c6, e3, f6, f8, e5, d3, b3, g3]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, _b_1, _c_2, a_1, _a2, _b2, _b1, a3]
