format: 1
id: 068rrv216gt7
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . G . B . G . .
  . . B . G B G G . .
  . . . B . G B . . .
  . . . . B . B . . .
  . . . . G . . G . .
  . . . . G B . . . .
  . . . . B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [h4-g7, f3-f7, g4-c2, h3-b1]
difficulty: 4
themes: [counter-threat, double-move, extra-move, right-tile, sacrifice, split]
game: [a1, _a2, _a3, b2, _a4, a4, b_1, _b1, c_1, _c_1, _b_2, a_1, _a_1, _a5, c3, b1, c_2, a_2]
