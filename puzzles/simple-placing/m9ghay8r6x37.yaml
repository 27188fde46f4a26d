format: 1
id: m9ghay8r6x37
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B B . . . .
  . . G . G . B . . .
  . . . G . G G . . .
  . . . . . . . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 5
unique: line
solution: [h5, i6, h3, c5, e5, g3, h4, h2, h7]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b_1, _a2, c1, c2, d3, _b1, a_1, b2]
