format: 1
id: rd5ka25jb3f8
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . . . B B . .
  . . . G . . . .
  . . G . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [f5, d4, f6, f3, g6, h7, h6, i6, d6]
difficulty: 5
themes: [double-threat, open-four, quiet-key, run-of-threes, two-threes]
game: [a1, _a2, b1, a_1, a3, _b3]
