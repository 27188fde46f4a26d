format: 2
id: 56pydz5khhb8
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . . . . .
  . . . G G . G . .
  . . . B G B . . .
  . . . G B G B . .
  . . . B . B B . .
  . . . B . G . . .
  . . . G . B . . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 2
solution: [f5-b2]
difficulty: 3
themes: [block, right-tile, sacrifice, split, stranding, tempting-defence]
game: [a1, _a_1, _a2, b_1, _b1, a2, a3, _a1, _b3, a4, _b4, _b2, b3, _b5, b2, _b_1, a5, _c_2]
