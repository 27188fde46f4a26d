format: 1
id: g5tsh97tecz7
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . B . . .
  . . . B . B . . .
  . . B . G B . . .
  . . . G . G G . .
  . . . . . G G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [f2, f1, e3, g1, b6]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, _a_1, b2, b1, c3, _b1, _a2, b_1, c2, b_2, b3]
