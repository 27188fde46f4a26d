format: 1
id: a9sg7fdhp9qz
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B B . . . . . .
  . . B . . . . . . .
  . . . G G . . . . .
  . . . . G . . B . .
  . . . . B . G . . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [f6, h8, f5, g5, f7, f4, f9]
difficulty: 4
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, a2, _a_1, _b_2, b3, _b_3, c2, d1, a_1, _a_3]
