format: 1
id: m60r5zrc3hhp
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G B . B B . .
  . . . G B G B . .
  . . . . . B G . .
  . . . . B . G . .
  . . . G . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [h3, e3, i2]
difficulty: 2
themes: [double-threat, fork]
game: [a1, b1, b_1, _a1, b2, c2, a3, _a4, c_1, c3, c1, _b_1, _a_1, b4]
