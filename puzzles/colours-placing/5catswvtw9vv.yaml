format: 1
id: 5catswvtw9vv
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . . . . .
  . . B G . . . .
  . . B B . . . .
  . . . G . B . .
  . . . . G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [f7, e6, f5, f8, e5, b5, g5]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, a2, _a_1, b3, c2, a_1, _a1, _a_2]
