format: 2
id: eq5nxxet9yd1
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . . . . . .
  . . B . B G G . . .
  . . . G B B B B . .
  . . . B G . B G . .
  . . G . G . G . . .
  . . . . B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
save_in: 2
solution: [e7-i5]
difficulty: 3
themes: [block, block-and-attack, right-tile, sacrifice, split, stranding, tempting-defence]
game: [a1, _a_1, _b_2, _c_2, _d_1, _e_2, _a2, _c_1, _a_2, _d1, _e2, a_1, _c1, _a1, _c2, _c3, _d_3, _b_1]
