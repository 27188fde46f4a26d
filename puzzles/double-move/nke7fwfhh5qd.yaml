format: 1
id: nke7fwfhh5qd
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B . . . . .
  . . . . . . B G . . .
  . . . . G . G . . . .
  . . G . G G B B . . .
  . . . G B . B G . . .
  . . . . G B . . B . .
  . . . . . B . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d7-i3, c6-j2]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, a_1, b_2, b2, c_3, d_2, d_4, c_2, _a_1, c_4, _b_2, b_5, a_3, b1, d_1, e1, a_2, c_1]
