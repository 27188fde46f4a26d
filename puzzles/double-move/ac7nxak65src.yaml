format: 1
id: ac7nxak65src
variant: simple
to_move: blue
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . B B . . . . . .
  . . . G G B . . B . .
  . . . . . G G . . . .
  . . . . B . . B B . .
  . . . B G . G . . . .
  . . G . . G B . . . .
  . . . . . . G . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 3
unique: line
solution: [i4-f7, g9-d5, h6-h9, i6-i10]
difficulty: 4
themes: [comeback, double-move, extra-move, open-three, split]
game: [a1, _a_1, b2, a3, a4, a_1, c2, d3, e2, e1, _a1, e3, b5, c5, c6, _a4, c4, b1, e2-_b5]
