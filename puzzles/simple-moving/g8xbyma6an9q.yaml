format: 1
id: g8xbyma6an9q
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B G . . . . . .
  . . B . B . . . . .
  . . G B G B . . . .
  . . . B B . B G . .
  . . . G B . G . . .
  . . . . G G . G . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [c3-f3, g7-c6, h8-f7, e4-b3, f3-a2]
difficulty: 4
themes: [double-move, extra-move, right-tile, split]
game: [a1, a2, a_1, _a_1, b2, c3, _a_2, d2, _a_3, b_1, c_1, e3, b_2, a_3, b1, b3, d1, e1]
