format: 1
id: f7epfw8mf04e
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B . . . . .
  . . B B . . . . .
  . . . . G . . . .
  . . . B . . G . .
  . . . . G G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [d7, g7, e8, d2, d5, d1, d_1, h5, e6, e4, d7-e9]
difficulty: 4
themes: [broken-three, counter-threat, double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, _a2, a3, _a_1, b3, _b_1, c2, _a_2]
