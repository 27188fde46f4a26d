format: 1
id: 6vvpnwnab0hv
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . B . .
  . . . . . . . B . .
  . . . . . . G . . .
  . . . G B . B G . .
  . . G B B . G B . .
  . . G . B B . . . .
  . . . . G G . . . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [h4-e5, h3-e4]
difficulty: 3
themes: [double-move, extra-move, split]
game: [a1, _a2, _a_1, b_1, b_2, b_3, _a_2, _b_2, c_4, _c_1, c_5, _c1, _a1, a3, c_1, a2, _b_1, c_2]
