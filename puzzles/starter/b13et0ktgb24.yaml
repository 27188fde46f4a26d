format: 1
id: b13et0ktgb24
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . . B G G . . .
  . . . G G B . . .
  . . B B . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [b6, e6, c5, f2, a7]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, b2, b3, a3, _a4, c4, _b4, a2, _a2, _a3]
