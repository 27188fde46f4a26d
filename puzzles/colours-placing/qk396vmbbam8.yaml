format: 1
id: qk396vmbbam8
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . . B . . .
  . . . G . . G G . .
  . . B B G B B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [e3, e4, c3, f6, b3, a3, f3]
difficulty: 5
themes: [double-threat, open-four, quiet-key, two-threes]
game: [a1, b1, _a_1, c1, d_1, c_2, _a_2, _b1, c_1, _a1]
