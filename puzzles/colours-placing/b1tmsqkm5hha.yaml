format: 1
id: b1tmsqkm5hha
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . . B . . .
  . . . B B . . . .
  . . . G . . G . .
  . . . B G G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [f5, e5, f7, b2, a1, g8, f8, f9, f4]
difficulty: 4
themes: [counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, a2, _a_1, b3, b1, c3, a3, d2, c_1]
