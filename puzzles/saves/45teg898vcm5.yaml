format: 2
id: 45teg898vcm5
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . B . . . . . . . .
  . . . . . . . . . . .
  . . . G . . G . . . .
  . . . . G B B B G . .
  . . . B G B G G B . .
  . . . B G G B . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
save_in: 3
solution: [c3-e5]
difficulty: 3
themes: [block, comeback, right-block, split, tempting-defence]
game: [a1, b1, _a_1, c1, _a_2, _b_3, c_1, d1, c2, e2, b3, b2, d2, _a2, a2, _a3, a3, c3, _a_2-e1]
