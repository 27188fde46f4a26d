format: 1
id: n8h78e3mbft9
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B B B . . . .
  . . . B . B . B B . .
  . . . G . B G B . . .
  . . G G . . . G . . .
  . . . . G G . . . . .
  . . G G . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [e7-d7, f7-d9]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, a_1, a2, b_2, b3, c_2, a4, d_2, _a4, e_1, d1, f_1, _a2, c1, e2, e1, c3, c_1]
