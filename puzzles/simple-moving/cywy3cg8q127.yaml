format: 1
id: cywy3cg8q127
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . . . . G B . .
  . . . . B B . . .
  . . G B B . B . .
  . . G G . B . . .
  . . G G . . . . .
  . . . G B B . . .
  . . . . G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [e5-f6, c8-f8, g4-h6]
difficulty: 3
themes: [broken-three, double-move, double-threat, fork, right-tile, sacrifice]
game: [a1, _a2, b_1, a3, c_1, a4, d_2, b5, c4, _a3, d1, a2, c2, _a1, b4, c_2, b1, c_3]
