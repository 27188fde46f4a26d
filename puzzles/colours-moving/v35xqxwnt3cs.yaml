format: 1
id: v35xqxwnt3cs
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . G . . .
  . . . . . B . B . . .
  . . . . B . B . . . .
  . . G G G B . . . . .
  . . G . G G . . . . .
  . . . . . G B . . . .
  . . . . B . B G B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h4-g7, h3-h8, i9-g6]
difficulty: 3
themes: [double-threat, fork, gap, right-tile, sacrifice, split, stranding]
game: [a1, b_1, c1, b_2, b_3, d1, a_4, _a_3, e1, _b_3, c_4, a_2, c_1, a_3, b_5, _b_2, d_5, d_6]
