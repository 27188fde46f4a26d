format: 1
id: npsm26wcyh9k
variant: simple
to_move: green
table: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . G . . B . . . G . .
  . . . B B B G B G . . .
  . . . . . . G . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
win_in: 4
unique: line
solution: [g6, c4, b4, g3, h5, k2, f7]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, two-threes]
game: [a1, _a1, _b1, _c_1, _b2, _d1, b_1, _e1, _f_1, _c1]
