format: 1
id: 6jvs5vrmv848
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . . G . B . .
  . . . G B . . .
  . . G . B B . .
  . . . B . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [f3, e4, d3, e7, e8, c3, d2, d1, d6]
difficulty: 5
themes: [counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, b2, a_2, b_1, _a1, a2, _b2, _a3]
