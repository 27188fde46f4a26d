format: 1
id: ax77dy0nn7p9
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B B . .
  . . . B . B . .
  . . . . . G . .
  . . . G . G . .
  . . . . G . . .
  . . . B . . . .
  . . G . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [d3, c3, d2, c1, d1, d_1, d5]
difficulty: 3
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, a2, a_1, a3, _a_1, _a4, _b5, _c6, _b1, _b3]
