format: 1
id: qtfdyvq0156j
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B G . . . .
  . . . B G . G . . .
  . . . G B B G B . .
  . . B . B G G . . .
  . . . . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g2, g3, h1]
difficulty: 1
themes: [double-threat, fork]
game: [a1, b1, _a2, _a3, a4, b4, _b4, c4, d3, c3, a3, a2, c5, c2, b3]
