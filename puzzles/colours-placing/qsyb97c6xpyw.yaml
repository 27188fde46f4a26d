format: 1
id: qsyb97c6xpyw
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B . G B . .
  . . . B B . . . .
  . . B G G . . . .
  . . B . . G . . .
  . . . . G G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [g5, d8, f5, f4, h5]
difficulty: 3
themes: [broken-three, double-threat, fork]
game: [a1, _a2, _b3, _c4, _a3, _b2, a4, b1, a5, _c3, _a5, _b1]
