format: 1
id: 7c137synm38g
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B G . . .
  . . . . B G . . .
  . . B B . . G . .
  . . . B . . . . .
  . . G G . . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [e5, e6, b5, a5, f5]
difficulty: 2
themes: [double-threat, open-four, two-threes]
game: [a1, a2, a_1, _a2, b_2, c_3, b_3, c_2, _a_1, d_1]
