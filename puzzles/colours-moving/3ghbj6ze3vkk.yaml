format: 1
id: 3ghbj6ze3vkk
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . G . . . . . . . .
  . . B . G G . B . . .
  . . B G . B G G . . .
  . . . . G G B . . . .
  . . B B . G B . B . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [d5-e3, c5-e5, c3-d2, c4-c1, e4-h6]
difficulty: 4
themes: [double-threat, open-four, right-tile, sacrifice, split, two-threes]
game: [a1, b_1, a_2, c1, d_1, _a_3, d1, _a_4, e2, c_1, _a1, e_2, _a_2, b_3, c_2, d_2, f1, c_3, a_2-e_3, _a_3-a_2, e2-_a_3]
