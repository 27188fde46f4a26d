format: 1
id: qnc09n0fxyph
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . B . . .
  . . . . B B . .
  . . . . . B . .
  . . G . G B . .
  . . . G G . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [f7, c7, e8, f3, f2, f9, e9, e10, e5]
difficulty: 2
themes: [block-and-attack, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a2, a_1, _b3, _a_2, _a3, a2, _c2, _a_1]
