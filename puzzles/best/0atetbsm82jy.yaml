format: 1
id: 0atetbsm82jy
variant: advanced
to_move: blue
table: |
  . . .    .    .  .     .   .     .    . .
  . . .    .    .  .     .   .     .    . .
  . . .    .    .  .     .   Bhvdu .    . .
  . . .    .    .  Ghvdu Gdu .     .    . .
  . . .    .    .  Ghv   Bv  Bhv   Bdu  . .
  . . Ghdu .    Bu .     Bhd Gvd   .    . .
  . . Bhvd Bvdu .  Bhu   Gh  Gd    .    . .
  . . .    .    .  .     .   .     Ghvd . .
  . . .    .    .  .     .   Ghd   .    . .
  . . .    .    .  .     .   .     .    . .
  . . .    .    .  .     .   .     .    . .
win_in: 3
unique: line
solution: [h3-e7, g7-j9, g6-g7, g4-g6, d7=hdu]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, pinned-tile, right-tile, sacrifice, turn]
game: [a1=hd, _a_1=hv, b_1=hv, b2=d, c_1=du, c3=hvd, a_1=v, _a_2=hvdu, _b1=u, a2=h, _a2=hu, a_2=du, b_3=hvdu, b4=hd, _c2=vdu, _d1=hdu, _d2=hvd, b1=vd]
