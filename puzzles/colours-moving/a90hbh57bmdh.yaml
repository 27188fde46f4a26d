format: 1
id: a90hbh57bmdh
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G . . . . . . .
  . . . B G . . . . .
  . . . B . . B . . .
  . . G G G . B B . .
  . . . G . B B . . .
  . . G . . . G B . .
  . . G . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f7-e5, g8-f6, h8-g8]
difficulty: 2
themes: [counter-threat, decoy, gap, right-tile, split, stranding]
game: [a1, _a_1, b1, _b1, c2, _c2, b3, _c3, _b_2, _a_3, _b_3, _b_1, c_1, _c_4, b_2, _c_1, b_1, b2]
