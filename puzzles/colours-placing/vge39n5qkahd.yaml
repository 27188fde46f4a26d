format: 1
id: vge39n5qkahd
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B B . . . . .
  . . B G . . . . .
  . . . G . G B . .
  . . G . . . G . .
  . . . G B B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [e6, c8, d6, f6, d8]
difficulty: 3
themes: [broken-three, double-threat, fork]
game: [a1, b1, _a_1, c1, a_2, _a_3, d_1, a_4, c_2, d_2, a_3, _a_4]
