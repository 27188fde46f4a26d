format: 1
id: 1da46yqyyxa3
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B . . B B . .
  . . . . B B B . . . .
  . . . . G G G B . . .
  . . . B . G . G B . .
  . . G . G G . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [e5-h4, e4-d8, f6-d7, d6-g7, h7-b7]
difficulty: 3
themes: [block-and-attack, broken-three, double-move, forcing, right-tile, sacrifice, split, stranding]
game: [a1, b1, _a_1, _a_2, a2, a_3, _b1, b_3, _c_1, _d1, _e2, _c_2, _c2, _c_3, _b2, _b_2, _b_1, a_1]
