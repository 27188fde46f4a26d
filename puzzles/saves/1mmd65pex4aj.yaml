format: 2
id: 1mmd65pex4aj
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B B B G . . . .
  . . . G B . . . . .
  . . G . . B . . . .
  . . . B G G G G . .
  . . . . B . G . . .
  . . . . . . . B . .
  . . . . . . G B . .
  . . . . . . . . . .
  . . . . . . . . . .
save_in: 2
solution: [h8-i6]
difficulty: 3
themes: [block, right-tile, split, stranding, tempting-defence]
game: [a1, _a_1, b2, a_2, _a_3, c1, b_2, d2, e3, e1, a_3, d1, b_3, c_3, e4, d4, c_1, b1]
