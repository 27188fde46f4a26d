format: 2
id: b323wrm2kgva
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G B . . . . . . .
  . . G B B G . . . . .
  . . B G . . . . . . .
  . . . . G G B . . . .
  . . . . . G G G B . .
  . . . . . . B B B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 2
solution: [e4-b3]
difficulty: 3
themes: [block, right-tile, sacrifice, split, stranding, tempting-defence]
game: [a1, _a2, _a_1, a3, _a1, b3, c3, d4, e5, _b_1, _b2, b1, c5, _b1, e4, c4, d5, b4]
