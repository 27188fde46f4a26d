format: 1
id: pqc6y3m9003d
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G . . . .
  . . . . G G . . .
  . . . . G B G . .
  . . . . . B G . .
  . . B . B . . . .
  . . . B . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [f7, f9, d7, g7, b7]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, b_1, _a2, a_2, a3, _a_3, _b3, _a_1, _c2, b1, a_1, _a_2]
