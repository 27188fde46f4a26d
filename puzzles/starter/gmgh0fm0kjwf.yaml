format: 1
id: gmgh0fm0kjwf
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G G . . . .
  . . G G B . . . .
  . . . G B B G . .
  . . . B . B B . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [d2, d1, f4, c1, h6]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, b2, a_1, c2, d2, a3, a2, d3, _a1, c3, b_1, b1]
