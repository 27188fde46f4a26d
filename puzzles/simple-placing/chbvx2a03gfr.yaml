format: 1
id: chbvx2a03gfr
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . G B . . .
  . . G G . . B . .
  . . . B G B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [e4, e2, b4, a4, f4]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, _a1, b2, _b2, _b3, _c2, _c1, _a3, a3]
