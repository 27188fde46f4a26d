format: 1
id: 8wfqkqva3z4n
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . B . . . . .
  . . . . G G . . G . .
  . . . . . . G B . . .
  . . . . . G . . . . .
  . . . . G G . . . . .
  . . B B . . . . . . .
  . . . B B . . . . . .
  . . B . . . . . . . .
  . . B . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h4, g4, i3]
difficulty: 2
themes: [double-threat, fork]
game: [a1, b_1, a2, c_2, _a3, d_3, e_3, c_4, c_5, b_4, _a4, c_1, _a1, f_4, b2]
