format: 1
id: 4facnfdeteg8
variant: simple
to_move: blue
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . B G G . . . . .
  . . . G G . B G . . . .
  . . G . B . . B G . . .
  . . . . . B G G . B . .
  . . . . . B B . . B . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 2
unique: strict
solution: [j6-h8, j7-i9]
difficulty: 3
themes: [double-move, extra-move, right-tile, split]
game: [a1, b_1, _a_1, c_2, _b_2, _c_3, _b_4, _a_4, d_1, a_4, a_3, a_1, _a1, _b_3, d1, _d_2, b_2, b_3]
