format: 1
id: h9nxjh4zsby9
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . G . . .
  . . . . . . B . . .
  . . . . G G . B . .
  . . G G B . . . . .
  . . B B . . . . . .
  . . . B . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [f3, f4, d5, e4, c5, b5, g5]
difficulty: 4
themes: [double-threat, open-four, quiet-key, two-threes]
game: [a1, b_1, c_1, d_2, e_3, a_1, f_2, e_4, b2, c_2, b1]
