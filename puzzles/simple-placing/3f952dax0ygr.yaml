format: 1
id: 3f952dax0ygr
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . B . .
  . . . B . G . . .
  . . G . G . . . .
  . . . . B G . . .
  . . . B . B G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [d5, h8, i9, g8, d6, d3, d8]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, two-threes]
game: [a1, a_1, b2, b_2, c_3, c2, _a_2, b1, _a2, _b_1]
