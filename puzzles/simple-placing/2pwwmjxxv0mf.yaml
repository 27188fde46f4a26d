format: 1
id: 2pwwmjxxv0mf
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B B G . . . .
  . . B B . . B . . .
  . . . G G . G B . .
  . . . . . G . B . .
  . . . . . G G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [f5, f4, c5]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, fork]
game: [a1, a_1, b1, b_2, c_2, d_1, c2, e1, c3, e2, d1, a_2, d3, _a_1]
