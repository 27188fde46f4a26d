format: 2
id: f0ef2316wjzf
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . . B G . . . .
  . . . B G G G G B . .
  . . . G B . G . . . .
  . . . . G B B B B . .
  . . . . . B . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 2
solution: [h4-j6]
difficulty: 3
themes: [block, right-tile, split, stranding, tempting-defence]
game: [a1, _a2, b2, _b1, _c_1, c3, _b2, d3, b_1, a_1, b1, a3, _a1, a4, c1, d1, _a3, b3]
