format: 1
id: tdc4gehsdb9j
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B G B G . .
  . . B G . . G . .
  . . . . B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [f2, g1, f4, h4, g5, d2, g6, g7, g2]
difficulty: 2
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, a_1, b_1, c_1, d1, b2, d_1, _a1]
