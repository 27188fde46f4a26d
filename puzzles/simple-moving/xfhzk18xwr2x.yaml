format: 1
id: xfhzk18xwr2x
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . . G G . . . .
  . . G B B B G . .
  . . B B . . . . .
  . . B . G B B . .
  . . . . B G G . .
  . . . . . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [e4-h10, f3-i11]
difficulty: 3
themes: [double-move, extra-move, right-tile, split]
game: [a1, _a_1, b2, a_2, a_3, c1, b_4, b_2, c_2, _b_1, c3, a2, c2, b1, _a_3, _a_2, _b_2, _b1]
