format: 2
id: 0jvrva0a75vg
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B G B B . .
  . . . . G B G . .
  . . . B G G . . .
  . . G . . B . . .
  . . . G . . . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 2
solution: [e6]
difficulty: 2
themes: [block, double-block, right-block, tempting-defence]
game: [a1, b2, a_1, _a1, _b2, b_2, _a3, _a_2, b1, b_1, c_1, c_2, a_2]
