format: 1
id: nfhmbfehf0t4
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . . . . G G . .
  . . . G G . . G . .
  . . . B G . B . . .
  . . G B B B . . . .
  . . . B B . . G . .
  . . . . B . . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [h9-d9, h8-d10, d6-c10]
difficulty: 2
themes: [comeback, double-threat, fork, split]
game: [a1, _a2, _a_1, _b3, _a4, _c4, _b_2, _d3, _e3, _d2, _d1, _d4, _c1, _c3, a_1, a5, _c2, _c5, _a4-a4]
