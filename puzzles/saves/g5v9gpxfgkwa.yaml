format: 2
id: g5v9gpxfgkwa
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B G . . .
  . . . . . G . B B . .
  . . . . . G G . B . .
  . . . . G G . B G . .
  . . . B . B B B . . .
  . . G . . G . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 2
solution: [e6-f2]
difficulty: 2
themes: [block, block-and-attack, right-block, sacrifice, split, stranding, tempting-defence]
game: [a1, b2, _a_1, a_2, _a2, a3, _b2, _c3, _d4, b3, c2, b_1, _a4, c_1, b_2, c1, _a1, _a3]
