format: 1
id: 79tadjc2cv5t
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . . . . . . . .
  . . . G G . . . . . .
  . . G B G . B . . . .
  . . . . G B B . . . .
  . . . . B G . B B . .
  . . . . G B . . . . .
  . . . . B . G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [d4-e3, c3-e2]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, b1, b2, c_1, a3, _a_1, _a_2, b3, _b_3, c1, c4, d2, a_2, e2, _b_1, a2, a_1, a4]
