format: 1
id: cbtcj7d789p4
variant: advanced
to_move: green
table: |
  . . .     .   .    .     .  . .
  . . .     .   .    .     .  . .
  . . .     .   Ghu  .     .  . .
  . . Bvd   Bhd Ghvu Ghv   .  . .
  . . Bhvdu Bv  Bhvd Bhdu  .  . .
  . . .     Ghd Bd   Ghvdu Gh . .
  . . .     .   Gdu  .     .  . .
  . . .     .   .    .     .  . .
  . . .     .   .    .     .  . .
win_in: 3
unique: line
solution: [g5=u, g7=hv, g4=hdu, h4=du, g4-d8]
difficulty: 3
themes: [counter-threat, helping-tile, kept-tile, last-tile, right-tile, zugzwang]
game: [a1=hd, a_1=v, b2=du, _a_2=vd, c1=hvdu, c_1=hdu, d1=h, _a_1=hvdu, c_2=hv, a_2=hd, b_2=hvu, b_1=hvd, b_3=hu, b1=d]
