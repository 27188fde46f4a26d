format: 1
id: 6eh72wmfp9e2
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . G . . .
  . . . G . B . G . .
  . . . . B G . . . .
  . . G G . B B . . .
  . . . . . . B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [g5, g8, h6, i7, i6, j6, e6]
difficulty: 3
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, _a1, c_2, d_3, c1, e_2, d1, a_2, d2, c_1]
