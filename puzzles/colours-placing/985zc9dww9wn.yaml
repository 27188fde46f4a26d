format: 1
id: 985zc9dww9wn
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . B . .
  . . . B B . G . .
  . . B . G . G . .
  . . . . . G B . .
  . . . . . B . . .
  . . . . G . . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 4
unique: line
solution: [e6, e7, f5, d7, h5, i5, d5]
difficulty: 4
themes: [double-threat, open-four, two-threes]
game: [a1, b2, _a2, c3, c4, d2, d3, d1, d_1, b5, b1]
