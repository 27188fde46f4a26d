format: 1
id: mtpc0ybrwh3k
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B G . . . .
  . . . B B G B . .
  . . . G . . . . .
  . . B . G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [f5, d2, f7, d1, d_1, g8, f6, f3, f8]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, quiet-key, two-threes]
game: [a1, b_1, c_2, c1, b_2, d_2, e_2, c_3, b_3]
