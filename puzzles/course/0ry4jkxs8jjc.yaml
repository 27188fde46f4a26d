format: 1
id: 0ry4jkxs8jjc
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . B . . . .
  . . . G . G . . .
  . . G . B G . . .
  . . B B . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: line
solution: [e6, e4, b6, a6, f6]
difficulty: 2
themes: [double-threat, open-four, two-threes]
game: [a1, b2, c2, a3, _a2, _a3, c1, b_1, d3]
