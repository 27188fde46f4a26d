format: 1
id: h6d0y66a58m2
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . G . .
  . . . . . G . . .
  . . . B G G . . .
  . . B . B . G . .
  . . B B . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [d6, h2, i1, d8, b6, a6, f6]
difficulty: 3
themes: [counter-threat, double-threat, open-four, two-threes]
game: [a1, a_1, _a2, b_2, _b2, b_1, _a_1, c_3, _b1, c1]
