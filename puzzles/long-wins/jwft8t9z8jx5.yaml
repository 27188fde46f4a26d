format: 1
id: jwft8t9z8jx5
variant: advanced
to_move: blue
table: |
  . . .   .    .     .     .    .  .    . .
  . . .   .    .     .     .    .  .    . .
  . . .   Bdu  .     Bhvd  Ghdu .  .    . .
  . . Gvd .    .     .     Bh   .  .    . .
  . . .   Ghvu Bhu   Bhvdu Bu   .  .    . .
  . . .   .    Ghvdu Bvu   .    .  .    . .
  . . .   Gdu  Gvu   .     .    .  .    . .
  . . .   Ghv  .     .     Bhv  Gv .    . .
  . . .   .    Gd    .     .    .  Bhdu . .
  . . .   .    .     .     .    .  .    . .
  . . .   .    .     .     .    .  .    . .
win_in: 4
unique: line
solution: [i9-f4, h8-f2, g8-f7, c4-f8, d3-f9, f2-h2, f4=vdu]
difficulty: 5
themes: [block-and-attack, comeback, counter-threat, gap, helping-tile, split, turn]
game: [a1=hvdu, a_1=hu, a2=vu, b_1=hvdu, b3=du, c3=hv, d3=v, e4=hdu, _a_1=hvu, c_2=h, _b_2=vd, _a_3=du, c_3=hdu, c_1=u, a4=d, b_3=hvd, _a3=hv, b1=vu, b3-_a2]
