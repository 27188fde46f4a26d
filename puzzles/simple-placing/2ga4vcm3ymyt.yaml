format: 1
id: 2ga4vcm3ymyt
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . G B . . . .
  . . B . B . . .
  . . . G B . . .
  . . G G . B . .
  . . . B G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [b5, e2, c6, a4, f9]
difficulty: 2
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, b2, b_1, a_2, c2, d1, a_3, c_2, b_4, b_3, b1, c_1]
