format: 1
id: x5vkfefjnfyp
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . G B . . . .
  . . B G G G . .
  . . B . B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 4
unique: line
solution: [b5, g4, h4, a6, d5, a5, f5]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, two-threes]
game: [a1, a2, b3, c2, _a2, b2, _a3, _a1]
