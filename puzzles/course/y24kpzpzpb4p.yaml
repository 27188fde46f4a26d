format: 1
id: y24kpzpzpb4p
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . B . B B B . .
  . . . G G . . . .
  . . . . G G . . .
  . . . . . G . . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 1
unique: strict
solution: [d3]
difficulty: 1
themes: [five, gap]
game: [a1, _a_1, b1, c_1, c2, d_1, c3, b_1, b2]
