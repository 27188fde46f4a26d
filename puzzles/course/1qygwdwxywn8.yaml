format: 1
id: 1qygwdwxywn8
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B . . . .
  . . . . . . G . . . .
  . . . G G B . B . . .
  . . G B B . B . . . .
  . . G . . G B . . . .
  . . . . . . G B G . .
  . . . . . . . B G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [g3-h6, c7-h7, h5-f6]
difficulty: 2
themes: [double-threat, fork, gap]
game: [a1, b2, b_1, c3, d4, c_2, c_3, e3, _a1, _b1, d_1, e4, d3, a_1, c2, _a_1, c1, _b2]
