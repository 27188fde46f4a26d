format: 1
id: xceztqf8gfbw
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . . . G . . .
  . . G . B . . .
  . . . G B . . .
  . . . B G . . .
  . . . B . B . .
  . . G . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [c8, b4, a3, f5, e8, g8, b8]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, two-threes]
game: [a1, b2, _a_1, a_2, a_3, _a2, _a_4, a_1, _b_2, _a1, _b3]
