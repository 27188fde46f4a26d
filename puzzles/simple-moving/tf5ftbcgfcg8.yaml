format: 1
id: tf5ftbcgfcg8
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G G . . . . . .
  . . . . B G B . . .
  . . B G . . B . . .
  . . B . G G B B . .
  . . . G . B G G . .
  . . . . . . . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [h7-d4, g6-d6, d7-e5]
difficulty: 2
themes: [broken-three, double-move, double-threat, fork, gap, right-tile]
game: [a1, b_1, c_1, d1, c2, d2, e3, c3, b2, e2, a_2, d_1, a3, e4, d3, _a1, _a_2, _a2]
