format: 1
id: v6ttd4daaaez
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . B . . . . . .
  . . B . . . B . . .
  . . . G . G . B . .
  . . . . G . . . . .
  . . . . B G G . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 4
unique: line
solution: [g6, f6, g8, h9, g9, g10, g5]
difficulty: 5
themes: [double-threat, four-three, open-four, quiet-key]
game: [a1, _a_1, b2, a_2, c3, b3, c1, d_1, d3, e1]
