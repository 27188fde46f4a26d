format: 1
id: mfcknnmct92w
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B G B . B . .
  . . . B G B B G . . .
  . . . G . G G B . . .
  . . B . . . . . . . .
  . . . G . . . G . . .
  . . B . . . . . G . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [i8-g6, e3-d3, f3-i8]
difficulty: 2
themes: [broken-three, clearance, comeback, double-threat, open-four, split]
game: [a1, _a_1, b2, _b1, b3, _c2, _d3, b1, c_1, b4, _b_1, c5, _a1, _c4, _d5, a2, a_1, _a2, b3-_c1]
