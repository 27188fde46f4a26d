format: 1
id: hy7724xz9cjw
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . B B . . . .
  . . B G . . . .
  . . . . G . . .
  . . . G B G . .
  . . . . G B . .
  . . . . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [d5, g5, c5, f8, b5, a5, f5]
difficulty: 2
themes: [double-threat, open-four, two-threes]
game: [a1, a_1, b2, _a_2, _b_3, _a1, a3, a2, _a_3, b1, _b_2]
