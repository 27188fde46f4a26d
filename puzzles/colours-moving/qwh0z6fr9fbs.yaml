format: 1
id: qwh0z6fr9fbs
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G . . . . .
  . . . . . B B . . .
  . . B . . B G G . .
  . . G B B . . B . .
  . . . G G . . B . .
  . . G G . B . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [h7-f6, h8-f7, g4-g6]
difficulty: 3
themes: [block-and-attack, double-threat, fork, gap, right-tile, split, stranding]
game: [a1, a2, b_1, _a3, b_2, c_1, d1, a_3, b3, _a2, c_2, _b1, d2, _b3, _a1, d3, _b_1, d_1]
