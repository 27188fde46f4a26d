format: 1
id: g8h747mk46ed
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . G . G . . .
  . . G . B B . G . .
  . . G . B . B . . .
  . . . B . B . G . .
  . . . B G G . B . .
  . . . . . . . G . .
  . . . . B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [e9-d4, h6-d5, h7-c3, h8-b2, g5-g7]
difficulty: 3
themes: [comeback, double-threat, open-four, split, two-threes]
game: [a1, a_1, a2, b_2, c_1, a_3, b_4, _a_3, _a_4, c1, c2, _a3, _a1, _b_1, _c_2, _b1, _c_3, _a_2, a2-c_3]
