format: 1
id: w5stxdxpan0s
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . B B . . .
  . . G . B . .
  . . G G B . .
  . . G B . . .
  . . G . . . .
  . . . . . . .
  . . . . . . .
win_in: 1
unique: strict
solution: [c8]
difficulty: 1
game: [a1, b_1, _a2, b1, _a1, a_2, _a3, _a_2, _a_1, a2]
