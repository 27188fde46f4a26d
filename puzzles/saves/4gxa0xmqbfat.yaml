format: 2
id: 4gxa0xmqbfat
variant: simple
to_move: blue
table: |
  . . . . . . . . .
  . . . . . . . . .
  . . . G G . G . .
  . . . G B B B . .
  . . G . . . B . .
  . . . . . B G . .
  . . . . . . . . .
  . . . . . . . . .
save_in: 2
solution: [h4]
difficulty: 2
themes: [counterattack, tempting-defence]
game: [a1, b2, _a1, c3, c4, b4, c1, a2, _a2, c2, _b3]
