format: 1
id: gxqrfavdp0ge
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . . . . . .
  . . G . . . . . .
  . . B B G G . . .
  . . B . B G G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [e4, d3, f4, f7, d4, g4, b4]
difficulty: 3
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, c2, c3, d2, a_1, e3, a2, d3, a3]
