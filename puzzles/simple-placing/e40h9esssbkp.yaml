format: 1
id: e40h9esssbkp
variant: simple
to_move: green
table: |
  . . . . . . .
  . . . . . . .
  . . B . . . .
  . . . B . . .
  . . G B G . .
  . . G . B . .
  . . . . G . .
  . . . B . . .
  . . . . . . .
  . . . . . . .
win_in: 4
unique: line
solution: [d6, f8, c7, f4, c8, c9, c4]
difficulty: 2
themes: [double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, b3, b4, _a_1, _a2, a5, _a3, a2]
