format: 1
id: ydwsqrcp9nzb
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . B . . .
  . . . B G G G . . .
  . . . B . . . . . .
  . . B G . . B . . .
  . . . G . G . . . .
  . . B . G B G . . .
  . . G . . B . B . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [e4-c7, g3-e7, g4-e5, d4-b8, e8-g3]
difficulty: 4
themes: [broken-three, decoy, double-threat, open-four, right-tile, sacrifice, split, stranding]
game: [a1, _a2, b2, c2, c1, d_1, a_1, c3, d2, a_2, b_3, _a_1, c_3, e3, d_3, d_4, _a3, a_3]
