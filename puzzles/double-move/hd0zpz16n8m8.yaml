format: 1
id: hd0zpz16n8m8
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B . G . .
  . . G B G G . B . . .
  . . G B G G B . . . .
  . . . G B B G . . . .
  . . . . . . . B . . .
  . . . . . . . B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h7-e7, h8-d8]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, _a1, b2, a2, c2, c1, a_1, d2, e3, c_1, d_2, _a_1, e_1, b_1, d1, f_2, e4, b1]
