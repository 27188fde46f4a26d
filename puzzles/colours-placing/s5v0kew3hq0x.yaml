format: 1
id: s5v0kew3hq0x
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B B . .
  . . G B . . . .
  . . G G . . . .
  . . . G B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [c3, b3, e5, a2, _a1, f6, e4, e2, e7]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, a2, b_1, _a2, c_1, _a1, b3, a3]
