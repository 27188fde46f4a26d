format: 1
id: sh1bmy771pa1
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B B . . . . . .
  . . . . B . . . . .
  . . . . G . G B . .
  . . . . . G G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [g7, g8, h8, i9, d4]
difficulty: 2
themes: [double-threat, open-four, two-threes]
game: [a1, a_1, b2, _a_2, c2, d1, c1, _b_2]
