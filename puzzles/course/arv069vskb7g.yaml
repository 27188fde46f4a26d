format: 1
id: arv069vskb7g
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . G G B . . . .
  . . G B G . . . .
  . . . B G . . . .
  . . . B G B . . .
  . . . . G B . . .
  . . B . B . B . .
  . . . G . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [f6-d8, c3-f8, c8-d7]
difficulty: 2
themes: [broken-three, double-threat, fork, gap]
game: [a1, b2, c3, b_1, a_1, _a_1, b_2, _a_2, d4, a_2, b4, a5, c2, b1, _a4, b3, a2, d5]
