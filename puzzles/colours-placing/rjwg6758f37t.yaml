format: 1
id: rjwg6758f37t
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . . G . . .
  . . . G . G . .
  . . B B . . . .
  . . . G . . . .
  . . B G B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 5
unique: line
solution: [c4, c6, e6, f7, e5, b5, e8, e9, e4]
difficulty: 5
themes: [block-and-attack, double-threat, open-four, run-of-threes, two-threes]
game: [a1, _a_1, a_2, _a2, b_3, b2, c_2, a_1, a2]
