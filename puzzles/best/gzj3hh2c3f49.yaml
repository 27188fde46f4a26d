format: 1
id: gzj3hh2c3f49
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . B . . . .
  . . . B . G . . . . .
  . . . G . B . . . . .
  . . . . G . B . . . .
  . . . B G . G B B . .
  . . G B B . . G G . .
  . . G . . . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [f5-d9, f4-f7, g3-d10, e7-d11, e8-d6]
difficulty: 4
themes: [double-threat, open-four, right-tile, sacrifice, split, stranding, two-threes]
game: [a1, a2, _a_1, _b1, _c2, _b2, _c3, _c_1, _c_2, _d3, b2, _a_2, a_3, c3, c2, _d4, _b3, b3]
