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
difficulty: 4
themes: [counter-threat, double-threat, quiet-key]
game: [a1, _a1, _b1, _c_1, _b2, _d1, b_1, _e1, _f_1, _c1]
