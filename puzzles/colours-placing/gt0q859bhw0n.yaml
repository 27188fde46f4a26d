format: 1
id: gt0q859bhw0n
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . B . . . . .
  . . . B G . . .
  . . . B . G . .
  . . . . B . . .
  . . . . B G . .
  . . . G G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [f6, e5, d6, c6, d3, d2, d7]
difficulty: 4
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, _a_1, b2, _a_2, a3, a2, a_2, _b_3, _a3]
