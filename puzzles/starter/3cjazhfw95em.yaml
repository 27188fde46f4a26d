format: 1
id: 3cjazhfw95em
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G . . . . .
  . . . B G . . . .
  . . G B G B . . .
  . . . B G G . . .
  . . . . B . B . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [d7, d8, f7, h7, c7]
difficulty: 2
themes: [double-threat, forcing]
game: [a1, b2, _a_1, _b_2, a3, a_1, _c_1, _b1, _b_3, _a2, _a_2, _b_1, _a1]
