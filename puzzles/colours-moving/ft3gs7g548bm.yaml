format: 1
id: ft3gs7g548bm
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G G . . . . .
  . . . G G B . G . .
  . . . . . . B . . .
  . . . . . B . B . .
  . . . B . . B B . .
  . . . . B B . G . .
  . . G . G . G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 2
unique: strict
solution: [h6-f7, c9-f5, f4-e7]
difficulty: 3
themes: [broken-three, double-threat, fork, gap, right-tile, sacrifice, split]
game: [a1, b2, _a2, c1, c_1, _b3, c_2, _c2, b_3, c_4, a_4, _a_4, _a1, _a_5, _b_1, _b_5, a_2, _b_4, _a2-b_1, _b3-_a2]
