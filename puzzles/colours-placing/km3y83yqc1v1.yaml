format: 1
id: km3y83yqc1v1
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . . . . . .
  . . B . B B G . .
  . . . G . . . . .
  . . G . . B . . .
  . . . G B G G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [e5, e6, d4, b4, b2]
difficulty: 3
themes: [broken-three, double-threat, fork]
game: [a1, b2, a_1, a3, c1, b4, c4, d4, d1, e4, d3, e1]
