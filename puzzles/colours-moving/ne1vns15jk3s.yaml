format: 1
id: ne1vns15jk3s
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G . . . . .
  . . B G . . . B . .
  . . . B . B G B . .
  . . G . B G . B . .
  . . . . G G . G . .
  . . . . B G . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: strict
solution: [d5-h3, e3-h2, c4-g4, c6-d7, h4-i2]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, forcing, four-three, open-four, right-tile, sacrifice, split, stranding]
game: [a1, _a2, b2, a_1, c1, d1, e_1, c3, _a_1, b3, b4, c4, e2, e3, e4, b_2, e1, c2]
