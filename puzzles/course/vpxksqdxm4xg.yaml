format: 1
id: vpxksqdxm4xg
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . G . .
  . . . . B G . .
  . . . B . . . .
  . . . G G . . .
  . . B . B . . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [f6, c6, f5, f7, f2]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b_1, _a2, _a3, a4, b1, _a5, a3, _b4]
