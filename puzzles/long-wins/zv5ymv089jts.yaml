format: 1
id: zv5ymv089jts
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . B . . . . .
  . . B . B B G B . . .
  . . . G G . . . . . .
  . . B . . G G . . . .
  . . . . . G B . . . .
  . . . . G . . B G . .
  . . . B . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 4
unique: strict
solution: [h8-b4, i8-d4, c4-f2, b4-f1, g6-f_1, c6-f5]
difficulty: 4
themes: [double-move, double-threat, extra-move, open-four, open-three, right-tile, split, stranding]
game: [a1, _a2, a_1, _b2, _c1, a3, b4, a4, _c3, _a5, _b6, b1, c5, d5, c1, b3, _a1, _b_1]
