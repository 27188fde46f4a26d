format: 1
id: svk1dh4c0pwj
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . . B . G . .
  . . G . B . . .
  . . . B G . . .
  . . . . B . . .
  . . . . . G . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [d7, d5, g7, f6, f7, c7, h7]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, a2, b3, _a1, _b_1, a_1, b_2, _a_2, a_3]
