format: 1
id: 74tybehtz56t
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . . . . .
  . . G B . . . .
  . . G B B . . .
  . . G G . G . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 2
unique: strict
solution: [e6, b6, g6]
difficulty: 1
themes: [broken-three, double-threat, open-four]
game: [a1, _a_1, _b1, _b_1, _c_1, _b2, _c_2, _c_3, _c1, _b_2]
