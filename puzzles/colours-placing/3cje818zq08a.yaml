format: 1
id: 3cje818zq08a
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . . B . . . .
  . . . . G B . .
  . . G B . B . .
  . . . G G . . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: strict
solution: [b7, c7, e4, e6, d5, f3, a8]
difficulty: 4
themes: [broken-three, double-threat, four-three, open-four]
game: [a1, b_1, _a1, a2, _b_1, b_2, a_2, _a_3, a_4, _a_1]
