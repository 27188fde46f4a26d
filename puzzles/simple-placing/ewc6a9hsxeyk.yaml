format: 1
id: ewc6a9hsxeyk
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . B . G G . . . .
  . . . B . . G . . .
  . . . . B . B B . .
  . . . . . G . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 5
unique: line
solution: [f5, f4, h3, b2, a1, e6, g3, i3, d3]
difficulty: 2
themes: [block-and-attack, broken-three, counter-threat, double-threat, open-four, run-of-threes, two-threes]
game: [a1, b2, c1, c_1, _a_1, b_2, _b_2, a_2, d1]
