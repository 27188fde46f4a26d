format: 1
id: qfbd21emt6kq
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G G . .
  . . . . B . . .
  . . B G . B . .
  . . G . . B . .
  . . . B G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [e6, g4, g6, h7, h6, i6, d6]
difficulty: 2
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a2, b2, b_1, b3, a4, _b2, a_1, _a4, _b3]
