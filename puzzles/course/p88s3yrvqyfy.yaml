format: 1
id: p88s3yrvqyfy
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . G . . .
  . . . . G G . . .
  . . B B B . G . .
  . . . . . . . . .
  . . . . . . . . .
win_in: 2
unique: strict
solution: [b5, a5, f5]
difficulty: 1
themes: [double-threat, open-four]
game: [a1, a2, b1, _a2, c2, _b2, b_1]
