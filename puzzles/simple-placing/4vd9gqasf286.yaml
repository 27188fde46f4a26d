format: 1
id: 4vd9gqasf286
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . G . . . .
  . . B . B G . . .
  . . . B B G B . .
  . . . . . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [f3, f2, d3, g3, b3]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, _a2, _a_1, _b2, a2, _c1, _c_1, b2, b3, _a1]
