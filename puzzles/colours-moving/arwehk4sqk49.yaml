format: 1
id: arwehk4sqk49
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . G . G . . . .
  . . . . . B B . . . .
  . . B G B G G . . . .
  . . . B B G G B . . .
  . . . . . . . . G . .
  . . . . . . . B . . .
  . . . . . . G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [c3-e7, i7-e8, h8-b4, g9-a3, h6-f8]
difficulty: 3
themes: [comeback, double-threat, open-four, split, two-threes]
game: [a1, b1, _a2, c2, d2, e3, d4, c5, _b1, c1, _b_1, b2, b_1, a_2, _b_2, c_2, c_1, _a1, _b_1-a2]
