format: 1
id: dq2nbrrqdvr3
variant: simple
to_move: green
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . B . . . . .
  . . B B G B B . .
  . . . . B G . . .
  . . . G . . G . .
  . . . . G . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 3
unique: strict
solution: [h7, i8, f7, d7, i7]
difficulty: 1
themes: [broken-three, double-threat, forcing, four-three, open-four]
game: [a1, _a1, _a_1, a_1, b2, _b_2, b3, b_1, _b2, _c_1, _a3, _b_1]
