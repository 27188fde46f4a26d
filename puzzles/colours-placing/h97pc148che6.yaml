format: 1
id: h97pc148che6
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G B B . . .
  . . G . G . B . .
  . . . . G . . . .
  . . . . B . . . .
  . . . G B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [d5, f5, d4, d6, b4, a4, f4]
difficulty: 4
themes: [broken-three, double-threat, four-three, open-four]
game: [a1, b_1, a2, a3, _a4, a4, _a_1, a_1, _b1, c1]
