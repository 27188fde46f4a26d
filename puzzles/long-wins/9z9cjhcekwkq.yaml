format: 1
id: 9z9cjhcekwkq
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . . . . .
  . . . G . . . . .
  . . . . G B B . .
  . . . G . B . . .
  . . B . . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 6
unique: line
solution: [f7, f4, e7, g3, h2, b2, a1, d8, d7, g7, f6-b7]
difficulty: 4
themes: [broken-three, counter-threat, double-threat, last-tile, open-four, run-of-threes, two-threes]
game: [a1, _a_1, b_1, _b1, _c2, _b_2, a_1, _c_3]
