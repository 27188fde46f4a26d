format: 1
id: 8z1jmfd5j66q
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . . . . G G . . .
  . . B G G . B B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 5
unique: line
solution: [h4, e4, i5, d4, c4, f2, j5, k5, f5]
difficulty: 3
themes: [counter-threat, double-threat, open-four, quiet-key, two-threes]
game: [a1, _a2, a3, _b3, b3, _c3, _d3, a2]
