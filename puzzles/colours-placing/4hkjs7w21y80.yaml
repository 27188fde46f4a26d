format: 1
id: 4hkjs7w21y80
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B B . . . .
  . . . G G . B . .
  . . B G G G . . .
  . . . . B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [f3, c6, f6, c3, f4, f7, f2]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, b2, c1, _a2, a3, a2, _b2, _a1, a_1]
