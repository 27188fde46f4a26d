format: 1
id: njt28taqyqh8
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . G . . . .
  . . . . B . . . . .
  . . . . G . . . . .
  . . . G . B . B . .
  . . B . . G G . . .
  . . . . B G B . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [e7, c5, h7, i7, d7]
difficulty: 2
themes: [double-threat, open-four, two-threes]
game: [a1, b_1, _a2, _a_1, _b_2, _b_3, _a_4, _b2, _c_1, _d1, _a1, a2]
