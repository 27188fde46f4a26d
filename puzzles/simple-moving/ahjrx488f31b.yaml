format: 1
id: ahjrx488f31b
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . . . . . .
  . . . B G B B . . .
  . . . . G B . . . .
  . . . G B . G G . .
  . . . G B G . . . .
  . . B B B G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [g6-f9, h6-f10, g4-f11, d3-f6]
difficulty: 4
themes: [double-move, double-threat, extra-move, open-four, open-three, right-tile, split]
game: [a1, a2, b3, b_1, _a2, _a_1, _a_2, c_1, a_1, b1, _a3, _b4, b4, a3, c2, a4, d2, _a4]
