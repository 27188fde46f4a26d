format: 1
id: 8cmx2g46vczq
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . . G . . .
  . . B . B G . . . .
  . . . . G . B G . .
  . . . B B B G . . .
  . . . B G G . G . .
  . . . . B . . . . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [d3-c6, c4-b6]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, a_1, _a2, b_2, a_2, c_3, _a_3, b2, a3, c1, _b_2, d2, _a1, a2, c_1, d_1, b1, b4]
