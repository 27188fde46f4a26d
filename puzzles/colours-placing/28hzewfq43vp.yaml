format: 1
id: 28hzewfq43vp
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . . B . B G . .
  . . . G . . G . . .
  . . . . . B . . . .
  . . . B . G . . . .
  . . . B B . . . . .
  . . B G G . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [e6, f5, e7, e5, g4-b10]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, fork, last-tile]
game: [a1, b_1, b_2, c_3, c_4, b_5, a_4, a2, _a_1, _a2, _b2, _a_3, _a1, d_4]
