format: 1
id: cnepn98byeyw
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . . G . .
  . . . B B . G . .
  . . . . B B . . .
  . . . G . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [e3, e6, c5, b6, d5, g5, b5]
difficulty: 3
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, _a1, b_2, _b_1, _b2, _a_1, _c_2]
