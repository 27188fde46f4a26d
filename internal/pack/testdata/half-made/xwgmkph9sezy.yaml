format: 1
id: xwgmkph9sezy
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . G . .
  . . . . G . B . . .
  . . . G B B . . . .
  . . . G . G . . . .
  . . G . B . . . . .
  . . . . B . . . . .
  . . . . . B . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [d7, g10, e6, e9, c8]
difficulty: 2
themes: [broken-three, double-threat, fork]
game: [a1, _a1, b1, b2, c_1, d_2, a3, _a2, a4, a_1, b5, _b3]
