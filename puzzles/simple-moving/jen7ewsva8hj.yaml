format: 1
id: jen7ewsva8hj
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . G . . B . . .
  . . G B G G . . .
  . . B . G . . . .
  . . . B . B G . .
  . . . . B B G . .
  . . . . G G B . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [f4-b5, e3-a4]
difficulty: 3
themes: [double-move, extra-move, right-tile, split]
game: [a1, b2, _a2, b1, c3, _a_1, c4, c5, b4, c1, c_1, b5, b_2, d3, a3, d4, d5, _a1]
