format: 2
id: 6pkewkdx8p1s
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B G . G . .
  . . . G . G . .
  . . G B . B . .
  . . G B G B . .
  . . G . G B . .
  . . B . B B . .
  . . . . . . . .
  . . . . . . . .
save_in: 2
solution: [c7-f9]
difficulty: 3
themes: [block, right-tile, split, stranding, tempting-defence]
game: [a1, _a_1, _a_2, b1, _a_3, _a1, _b2, _b3, a2, b2, _b_1, b_1, b_2, a3, b_3, _b_3, _b1, b3]
