format: 1
id: n20q6g197pk9
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . G . .
  . . . . . . B . . .
  . . . G G B . . . .
  . . B B . . B . . .
  . . . B G . . . . .
  . . . G G G B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [e6, f6, c8]
difficulty: 2
themes: [block-and-attack, broken-three, double-threat, fork]
game: [a1, b_1, c_1, b2, d_2, c3, d1, b3, d3, a3, _a1, e_3, a2, a_1]
