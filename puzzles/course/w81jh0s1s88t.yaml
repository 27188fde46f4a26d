format: 1
id: w81jh0s1s88t
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G . B . . .
  . . . . . B G B . .
  . . G . B . G B . .
  . . . G G . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [h2, i1, h3, h1, h6]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, b_1, b1, c_2, d_2, e_2, _a_1, e_1, b_3, d_3, d_1]
