format: 1
id: gxn40jc296ap
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G G B . . . . . .
  . . . B G G . . . . .
  . . . G . B . . . . .
  . . G B B . B . B . .
  . . . . G B G B . . .
  . . . . . . . G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h7-f6, i6-h6]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, _a_1, b2, c2, _a_2, d3, c1, _b_3, _a1, _a_3, a_3, a2, d2, a_2, e1, _b1, b_1, b_2]
