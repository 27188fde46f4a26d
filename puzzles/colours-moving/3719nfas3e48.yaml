format: 1
id: 3719nfas3e48
variant: simple
to_move: green
table: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . G B . B G B . .
  . . . B . . B . . .
  . . . G . G . G . .
  . . G G B G B . . .
  . . B . . . . . . .
  . . . G B . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
win_in: 3
unique: line
solution: [d5-g5, d4-e5, c3-e7, d3-h4, c6-c9]
difficulty: 4
themes: [block-and-attack, broken-three, double-threat, open-four, right-tile, sacrifice, split, stranding, two-threes]
game: [a1, a2, b3, c3, b_1, c1, d_1, e_2, e_3, f_3, d1, b_2, a_3, e1, b1, b_3, f_1, d_3]
