format: 1
id: v0w57jwqpp43
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . . . B . .
  . . G . G B G . . .
  . . G B . B . . . .
  . . . . G . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [e3, f3, d2, g5, d4, d6, d1]
difficulty: 4
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, _a2, _b2, _c2, _d3, _e2, _d1, _c4, _b3, _e3]
