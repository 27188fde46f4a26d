format: 1
id: 4yatynm443qk
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . . . . .
  . . . G . . . .
  . . . . B B . .
  . . . B . . . .
  . . . G . . . .
  . . . . B B . .
  . . . . G G . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [c5, e7, d5, g5, b5]
difficulty: 3
themes: [broken-three, double-threat, open-four, two-threes]
game: [a1, _a_1, _a2, _a3, a4, _b_2, b1, a5, b4, b5]
