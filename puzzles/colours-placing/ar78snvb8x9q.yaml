format: 1
id: ar78snvb8x9q
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  . . B B . . . .
  . . G . . G . .
  . . . G G B . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [e5, d5, e7, f8, e8, e9, e4]
difficulty: 4
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, a_1, b2, b_1, c2, c_2, d1, d2]
