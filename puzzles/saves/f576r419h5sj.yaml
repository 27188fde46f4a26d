format: 2
id: f576r419h5sj
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B . G . . .
  . . . . . . . B G . .
  . . . . G B . B . . .
  . . B G G . G B . . .
  . . . . G . B B . . .
  . . . . . G . G . . .
  . . . . . . B . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 3
solution: [f3-e8]
difficulty: 3
themes: [block, comeback, right-block, split, tempting-defence]
game: [a1, b_1, _a_1, c_2, _b_2, c_3, _a_3, c_4, c_5, b2, a_4, a_5, b_2, c_1, c1, _c_2, d_4, a_3, a_4-_a_2]
