format: 1
id: 3r892hfr6pd1
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G . . . . .
  . . . . B . . . .
  . . . . G . . . .
  . . B B G . . . .
  . . . . G G B . .
  . . . . B G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [d5, f3, d7, f9, d8, d9, d4]
difficulty: 2
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a1, _a_1, _b_2, _a_3, b_1, _a_2, _a_4, a_1, _c_2, _b_5]
