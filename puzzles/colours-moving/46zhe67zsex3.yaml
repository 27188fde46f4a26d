format: 1
id: 46zhe67zsex3
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G G G B . . . . .
  . . G . B B . . . . .
  . . . G B . G . . . .
  . . B B G . . . . . .
  . . . B . B . . G . .
  . . G . B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [i7-b3, e8-a3, c8-a2]
difficulty: 2
themes: [comeback, double-threat, fork, split]
game: [a1, _a_1, b2, _b1, _b2, _c3, _d4, _c2, c3, _b_1, _c_2, _d2, _d_2, _a3, _c1, _b4, _d_1, _a_2, b2-_b_2]
