format: 1
id: 4zazqf67fjwm
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  . . . B . . . .
  . . . B G G . .
  . . . B G G . .
  . . B B G . . .
  . . . G . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [d3, g5, e8, e9, e4]
difficulty: 2
themes: [double-threat, forced-block, open-four]
game: [a1, _a_1, b_1, a_1, b_2, a_3, c_2, a_4, b_3, b_5, c_3, a_2]
