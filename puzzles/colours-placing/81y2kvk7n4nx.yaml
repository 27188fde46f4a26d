format: 1
id: 81y2kvk7n4nx
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G G . . B . . .
  . . . . G G . B . .
  . . . . . B G . . .
  . . . . . . B B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [d2, e3, d4, d5, c4, b4, g4]
difficulty: 3
themes: [double-threat, open-four, two-threes]
game: [a1, b2, _a_1, a2, _b_1, a_2, _c_2, _a1, _d_2, b_1]
