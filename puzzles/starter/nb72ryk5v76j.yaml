format: 1
id: nb72ryk5v76j
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . . . G . .
  . . B B G . .
  . . B G . . .
  . . . B G . .
  . . . . . . .
  . . . . . . .
win_in: 2
unique: strict
solution: [e5, e7, e2]
difficulty: 1
themes: [double-threat]
game: [a1, _a2, _a3, _a4, a4, _b2, a2, _b3]
