format: 1
id: tfnd3tyanmcy
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . B . .
  . . . . . . B . .
  . . . . G B . . .
  . . G G B . . . .
  . . . G . G . . .
  . . . . B . . . .
  . . . B . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [c7, h3, i2, e7, b8, a9, f4]
difficulty: 2
themes: [counter-threat, double-threat, open-four, two-threes]
game: [a1, b2, b_1, _a1, a3, _b1, c_2, _a2, c_3, a_1, _a4]
