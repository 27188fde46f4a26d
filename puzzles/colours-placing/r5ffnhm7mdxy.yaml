format: 1
id: r5ffnhm7mdxy
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G G . .
  . . . . G . . .
  . . B B . G . .
  . . B . . . . .
  . . G . . . . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [d7, d6, b5, e8, a5, _a5, e5]
difficulty: 3
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a2, b_1, _b2, b2, _b3, _b4, _a5, a_1]
