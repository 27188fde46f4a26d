format: 1
id: r2j6snd718f0
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . G . . . . B . .
  . . B . . . . B . . .
  . . . G G B . B . . .
  . . G B . B . . . . .
  . . G B G . G B . . .
  . . . G . G . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [i3-g6, d5-h6, c4-i8, d3-e4, h4-j9]
difficulty: 3
themes: [comeback, double-threat, open-four, open-three, split]
game: [a1, _a_1, _a2, a3, b1, c1, d2, c2, a4, e1, _a3, e_1, a_2, f_2, d3, e3, b3, a2, d2-c4]
