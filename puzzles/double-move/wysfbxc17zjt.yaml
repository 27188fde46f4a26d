format: 1
id: wysfbxc17zjt
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . G . .
  . . G B G . . G . . .
  . . . B . . G . . . .
  . . B . . B G . . . .
  . . G B B . . . . . .
  . . B G B . G . . . .
  . . . B . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [g8-f5, d9-d3, h4-h7, i3-i8]
difficulty: 3
themes: [comeback, counter-threat, double-move, extra-move, open-three, split]
game: [a1, _a2, b_1, _b1, _b_1, c_2, _a3, d_3, _a_2, e_4, _a_3, _b_3, a2, c_1, d1, c2, _b2, a_3, d1-_a1]
