format: 1
id: p3qksj1m38r9
variant: simple
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . . . . .
  . . B B G . . .
  . . B . . G . .
  . . B G . . . .
  . . B . B . . .
  . . G G . . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [d7, e6, d9, d10, d5]
difficulty: 2
themes: [double-threat, open-four, two-threes]
game: [a1, _a1, b2, _b2, _a3, _b4, _b5, _b1, _b_1, a4, _a5, _b3]
