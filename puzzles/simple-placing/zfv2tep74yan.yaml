format: 1
id: zfv2tep74yan
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . G . . .
  . . B B G . . .
  . . . . G B . .
  . . . . B G . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [d7, c8, d5, e2, e1, b3, d6, d3, d8]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a1, _b_1, b2, b3, _b1, a_1, a3, a2]
