format: 1
id: 3wfzn5bsswfm
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . B . . . .
  . . . . B G . .
  . . . . B G . .
  . . . G . B . .
  . . . G B . . .
  . . G . . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 2
unique: strict
solution: [e6, g4, b9]
difficulty: 1
themes: [double-threat]
game: [a1, b_1, a2, b_2, _a3, a_3, c_2, b2, c_1, c1]
