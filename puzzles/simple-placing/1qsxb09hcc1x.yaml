format: 1
id: 1qsxb09hcc1x
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . . . G . B . .
  . . . . . . B . .
  . . . G G B . . .
  . . G . . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [e7, h4, g7, g6, h7, i7, d7]
difficulty: 3
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, b1, _a1, c_1, _b2, c_2, b_3, b2, a_2]
