format: 1
id: rttvb8tfe8s2
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G . . . . .
  . . B G G . . . .
  . . B . B . G . .
  . . . . . G . . .
  . . . . . B . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [d5, e6, b5, a5, f5]
difficulty: 2
themes: [double-threat, open-four, two-threes]
game: [a1, _a_1, _b_2, _c_2, b_1, a2, _b_3, _c_1, _a_2]
