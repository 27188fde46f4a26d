format: 1
id: mh6m2hg2qtre
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B G B . . . . . .
  . . . G B G . . . . .
  . . . . G . B . . . .
  . . . . . G B . . . .
  . . . . . . . G . . .
  . . . . . . . . B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [d6, g3, d5, d7, d2]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b1, _a_1, b_1, _b_2, _a_3, _b_3, _c_3, a_2, _a_2, c2, d3]
