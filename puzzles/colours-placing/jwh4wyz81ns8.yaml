format: 1
id: jwh4wyz81ns8
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . . G B . . .
  . . G . B B . .
  . . G B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [e3, b6, c3, b3, c4, c2, c7]
difficulty: 3
themes: [broken-three, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b1, _a2, c2, _a3, b2, a_1, a3]
