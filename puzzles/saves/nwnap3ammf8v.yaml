format: 2
id: nwnap3ammf8v
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . G . .
  . . . . G . . B . . .
  . . . . B G B G . . .
  . . . B B B G . . . .
  . . G B B G . . . . .
  . . . G B . . . . . .
  . . . . G . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 2
solution: [h4-b6]
difficulty: 2
themes: [block, block-and-attack, right-block, right-tile, split, stranding, tempting-defence]
game: [a1, b_1, _a2, _b2, _c3, _c1, _d3, _e4, _c4, _a3, _d4, _b4, _b3, _d5, _c5, _c6, _c2, a2]
