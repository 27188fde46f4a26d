format: 2
id: hpymx8x0t9m9
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . G G . . .
  . . . G B G B . .
  . . G B B G . . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 2
solution: [f2]
difficulty: 2
themes: [block, double-block, right-block, tempting-defence]
game: [a1, a2, b_1, a3, c1, d1, _a2, b1, c2, b2, c_1]
