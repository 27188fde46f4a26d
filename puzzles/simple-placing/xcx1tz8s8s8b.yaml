format: 1
id: xcx1tz8s8s8b
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . B G B . G . .
  . . . B B G G G . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 4
unique: line
solution: [i2, i4, f5, f6, h3, j1, e6]
difficulty: 5
themes: [broken-three, double-threat, open-four, quiet-key, two-threes]
game: [a1, _a2, b2, _a1, c2, _b2, d1, _c1, a2, b1]
