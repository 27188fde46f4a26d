format: 1
id: w21047pxvb99
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . . . . .
  . . G . . . . .
  . . G B . . . .
  . . B . G B . .
  . . . . G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [b4, d6, e4, d4, e5, e8, e3]
difficulty: 3
themes: [block-and-attack, broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, c3, d3, c4, a_1, a2, a3]
