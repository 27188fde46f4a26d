format: 1
id: zggwn2scr2a0
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G B . . . . .
  . . . G B G . . . .
  . . G . . . B G . .
  . . . B . G G . . .
  . . G . B . . . . .
  . . . . . B . . . .
  . . . . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 1
unique: strict
solution: [h10]
difficulty: 1
game: [a1, b2, b_1, c_1, d_1, c3, d2, d4, e2, c_2, f1, e1, b_2, e5, a3]
