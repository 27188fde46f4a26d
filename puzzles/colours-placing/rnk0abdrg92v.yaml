format: 1
id: rnk0abdrg92v
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G . . . . . .
  . . . B . G G . .
  . . . G B . . . .
  . . . B B . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [c5, e4, b6, h4, i4, a7, c6, f6, a6]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, quiet-key, two-threes]
game: [a1, _a_1, b2, c1, b3, d1, a3, a2]
