format: 1
id: ywvme29nah5c
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B . . . . .
  . . . G . G . B . .
  . . . B B G G . . .
  . . B . B . G . . .
  . . G B . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [e4, d3, c4, b4, g4]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, b_1, a2, c1, _a3, _b3, d_1, c2, _b2, _a_1, a_2, b1, _a1]
