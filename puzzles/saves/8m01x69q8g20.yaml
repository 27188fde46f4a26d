format: 2
id: 8m01x69q8g20
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G . . . . . . .
  . . . B . . . . . .
  . . . B B . . . . .
  . . . . G B . G . .
  . . . B G G B . . .
  . . . G B B G G . .
  . . . . B . . G . .
  . . . . . . . . . .
  . . . . . . . . . .
save_in: 2
solution: [g7-i10]
difficulty: 3
themes: [block, right-tile, sacrifice, split, stranding, tempting-defence]
game: [a1, _a1, b2, c3, _a_1, c1, _b_2, _c_3, a3, b3, _a4, _b3, _b_1, _a2, _a3, a2, _b2, c4]
