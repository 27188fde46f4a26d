format: 1
id: wjhab0q8fxh7
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G B . . . . .
  . . . B B B . G . .
  . . G . G B G . . .
  . . . B B . G G . .
  . . . G B B . . . .
  . . G . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [e7-f6, d7-f3, c8-f8, f7-c4, f8-b4, e3-g4]
difficulty: 3
themes: [broken-three, double-move, double-threat, forcing, open-four, right-tile, split, stranding]
game: [a1, b_1, _a1, _b1, _a_1, _a_2, _b_3, _c_2, _b_1, c_1, _a_3, b_2, a_2, c_3, a_3, _b_4, _a_4, _c2]
