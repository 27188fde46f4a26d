format: 2
id: vyjjzc0ts0s8
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . G . . . . . .
  . . . G . . . B B . .
  . . G . B G . G . . .
  . . . . B B G . . . .
  . . . B G G . B . . .
  . . . . G . . B B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 2
solution: [e5-d9]
difficulty: 3
themes: [block, right-tile, sacrifice, split, stranding, tempting-defence]
game: [a1, b1, c2, _a2, c3, c_1, c_2, _a3, _a_1, _b_2, _b2, _a_3, d3, a_1, _a1, _c_1, d_2, a2]
