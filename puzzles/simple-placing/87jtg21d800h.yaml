format: 1
id: 87jtg21d800h
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B G G . . . .
  . . B . G B G . .
  . . . . . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [e5, c2, f6, b1, a_1, f7, d4, g7, b2]
difficulty: 5
themes: [broken-three, counter-threat, double-threat, open-four, quiet-key, two-threes]
game: [a1, _a_1, a2, _b_1, _c1, b1, _c_1, _a1]
