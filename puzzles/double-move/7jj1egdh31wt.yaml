format: 1
id: 7jj1egdh31wt
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G . . . . .
  . . . B B G . B . .
  . . . G B B B . . .
  . . G . B . G G . .
  . . . . G B G . . .
  . . . . . G B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [g5-h9, h4-i10]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, b_1, _a_1, _b_2, b2, _c_1, _a_2, c_1, b_2, _a1, _a_3, _a_4, c_3, a2, a_2, a_3, _b_3, b1]
