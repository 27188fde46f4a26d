format: 1
id: vh686ecz0f4x
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B B . . . . .
  . . B G G B . . . .
  . . . B G . . G . .
  . . . . B G G . . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [b3, a2, c3, f3, a3]
difficulty: 2
themes: [double-threat, forcing]
game: [a1, a2, b2, a_1, c3, c1, c4, _a1, d3, b3, b1, b_1, e2]
