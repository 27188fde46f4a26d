format: 1
id: h758k622cvqv
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . . G G . . . .
  . . B G B B B B G . .
  . . G B G . . . . . .
  . . . . G B B . . . .
  . . . G . . . . . . .
  . . . . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [h4-d9, i4-f7, e8-h4, d9-i4]
difficulty: 4
themes: [clearance, decoy, double-move, extra-move, right-tile, split, stranding]
game: [a1, _a1, b_1, b2, c_1, d_2, c2, a_1, d_1, a3, b4, _a_2, _a_1, c_2, d2, b1, e_1, f_1]
