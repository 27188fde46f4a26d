format: 1
id: snggzb4yx8sj
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B . . . . .
  . . G B G G G . .
  . . . . . G . . .
  . . . . B . B . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [d6, h4, i4, f6, d5, d7, d2]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, two-threes]
game: [a1, _a2, _a_1, _b_1, a_1, _b_2, b_1, b2, _c_1]
