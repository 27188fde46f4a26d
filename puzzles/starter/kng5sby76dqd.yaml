format: 1
id: kng5sby76dqd
variant: simple
to_move: blue
table: |
  . . . . . . . .
  . . . . . . . .
  . . . G . . . .
  . . G G . . . .
  . . G . . . . .
  . . . B G B . .
  . . . B B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [d8, g5, d9, d10, d5]
difficulty: 3
themes: [double-threat, quiet-key]
game: [a1, b2, b_1, b3, b_2, c3, c2, d2, a_1]
