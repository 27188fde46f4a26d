format: 1
id: vpfv4p1a984p
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . B . .
  . . . . . . G . .
  . . . G . . G . .
  . . B B B G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [f4, h4, f5, b6, a6, f3, e5, h5, c5]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, quiet-key, two-threes]
game: [a1, _a1, b_1, _b1, b_2, b_3, _b_1, _c1]
