format: 2
id: pk38988aw263
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . B B G G G . . .
  . . . B G B . . . .
  . . B G B . . . . .
  . . G B . G G G . .
  . . . . . . . B . .
  . . . . . . . . . .
  . . . . . . . . . .
save_in: 2
solution: [e6-b8]
difficulty: 3
themes: [block, right-tile, sacrifice, split, stranding, tempting-defence]
game: [a1, b2, b_1, c_2, c_3, c2, d3, d2, _a2, a_1, _b1, a_2, _a_2, _b2, _a_1, b_2, _b_2, _a1]
