format: 1
id: 5r0v6chy0q08
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . . G . .
  . . . . B . . .
  . . . . G B . .
  . . . B . . . .
  . . G . B . . .
  . . . . G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [f6, g6, f8, g9, f7, f9, f4]
difficulty: 3
themes: [broken-three, double-threat, open-four, quiet-key, two-threes]
game: [a1, a2, _a3, b_1, a4, a5, b2, _b4]
