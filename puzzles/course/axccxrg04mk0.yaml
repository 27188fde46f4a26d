format: 1
id: axccxrg04mk0
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B G . . . . .
  . . G G G B G . . . .
  . . . B . B . G G . .
  . . . . . G B . . . .
  . . . B . B . G . . .
  . . . B B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [f5-d9, i5-c10, e8-d6]
difficulty: 2
themes: [double-threat, fork, gap]
game: [a1, a2, _a3, b1, b3, b4, b5, _b2, c4, c2, a6, d5, _a6, _a2, b2, d3, _a5, e3]
