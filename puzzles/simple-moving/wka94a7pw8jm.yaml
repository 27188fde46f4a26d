format: 1
id: wka94a7pw8jm
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . . G G G . . .
  . . G G B B . B . .
  . . B B . G . . . .
  . . B G . B . G . .
  . . . B . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [g8-i5, h7-g5, h5-b8, i5-a9]
difficulty: 4
themes: [double-move, extra-move, right-tile, split, stranding]
game: [a1, a2, a3, _a_1, b4, _b1, _b2, _b3, _b4, b_1, c1, c3, _c3, a_1, _c2, a_2, _a1, _c1]
