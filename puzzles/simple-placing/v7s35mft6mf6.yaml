format: 1
id: v7s35mft6mf6
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . . . . G G . .
  . . . . . B . . .
  . . . B . G . . .
  . . G . B . . . .
  . . . G . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 5
unique: line
solution: [c5, f8, d5, e5, d4, f2, d3, d2, d7]
difficulty: 2
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, a_1, b_2, _a2, a_2, _b1, _c2, _a_3, _b3]
