format: 1
id: nae2rwmcaw51
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . B . . . . . .
  . . . . G G . . . . .
  . . . . G B G . B . .
  . . . G . . . G . . .
  . . B G . G . . . . .
  . . . . G B . B . . .
  . . . . B B . B . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [e8-d4, e9-g4, f7-d5, h9-d8, h6-d3]
difficulty: 4
themes: [broken-three, double-threat, open-four, right-tile, sacrifice, split, two-threes]
game: [a1, a_1, b_2, c_2, a_3, _a_4, _a2, a3, d_3, _a_3, b3, _b_2, c2, b_3, c1, a_4, _c_1, _b_1, b_2-_a_5, a3-_a1, b3-a2]
