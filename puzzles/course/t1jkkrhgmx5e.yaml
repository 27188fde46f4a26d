format: 1
id: t1jkkrhgmx5e
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . G G . G . . .
  . . . B . . B . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [e4, b4, g4]
difficulty: 1
themes: [broken-three, double-threat, open-four]
game: [a1, b_1, c1, d2, _a1, a2]
