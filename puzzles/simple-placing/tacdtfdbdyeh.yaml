format: 1
id: tacdtfdbdyeh
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . . . . G B . .
  . . . B B G . . .
  . . G . . B . . .
  . . G . B G . . .
  . . G . . G . . .
  . . . . B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [e6, e4, e8]
difficulty: 1
themes: [broken-three, double-threat, gap]
game: [a1, a2, _a_1, a3, _a4, a_1, _b_1, _c1, b_2, _c2, _a2, a_2, _a_3, _c3]
