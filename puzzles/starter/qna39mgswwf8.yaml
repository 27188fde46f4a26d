format: 1
id: qna39mgswwf8
variant: simple
to_move: blue
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . B G B G . .
  . . . . G G . . . .
  . . G B . B G . . .
  . . G B B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [d7, d4, c8, b9, g4]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, _a1, _b2, _b3, _b1, _c4, _a3, _d3, _e3, _c1, _e4, _d4, _c2]
