format: 1
id: m0fmhdmvag6n
variant: simple
to_move: green
table: |
  . . . . . . . . . . .
  . . . . . . . . . . .
  . . . . . . G B . . .
  . . . . B G B . . . .
  . . . B G . . . G . .
  . . . B G G . G . . .
  . . . . G . B G . . .
  . . B B B . . . . . .
  . . . . . . . . . . .
  . . . . . . . . . . .
win_in: 2
unique: strict
solution: [h6-h2, i5-i1]
difficulty: 3
themes: [double-move, extra-move, right-tile, sacrifice, split]
game: [a1, b1, _a2, c_1, a3, b4, c4, _b3, _a4, _b2, b_1, _a1, c3, _b5, d2, _c5, _a3, _a5]
