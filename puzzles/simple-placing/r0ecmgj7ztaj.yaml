format: 1
id: r0ecmgj7ztaj
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . . . B . . .
  . . . . G G . G B . .
  . . . . G . B . . . .
  . . . G . . . B . . .
  . . B . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: strict
solution: [d4, g4, d5, d2, d7]
difficulty: 2
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, b2, _a2, c3, _b3, _c4, c1, d1, _a1, c_1, _b_1, _a4]
