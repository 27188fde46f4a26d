format: 1
id: z0nm88ym11nc
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . B . . .
  . . . G B B . . .
  . . G . B B . . .
  . . G . G G B . .
  . . B B . G . . .
  . . . . . G B . .
  . . . G . . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [d9-d6, f4-e7, c5-b6]
difficulty: 2
themes: [block-and-attack, broken-three, comeback, double-threat, fork, split]
game: [a1, b_1, _a_1, _b1, _c_1, a_2, a2, a_3, b3, _a_2, _b2, a_4, _b3, _c1, _b_3, b2, a_1, _a_3, _b2-_c_2]
