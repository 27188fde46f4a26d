format: 1
id: 8mzdtgpbjtbw
variant: advanced
to_move: blue
table: |
  . . .  .    .    .     .   .    .    . .
  . . .  .    .    .     .   .    .    . .
  . . .  .    .    .     .   Ghd  .    . .
  . . .  .    .    .     .   Bh   Gu   . .
  . . .  .    Gdu  Bhvdu Ghv Bhvd Bvu  . .
  . . .  .    .    .     .   .    Ghdu . .
  . . .  Bvdu Ghvd Bu    .   .    .    . .
  . . Gh Bvd  .    Ghvdu Bdu .    .    . .
  . . .  .    Ghu  .     Bhv .    .    . .
  . . .  .    .    .     .   .    .    . .
  . . .  .    .    .     .   .    .    . .
win_in: 4
unique: line
solution: [g9-j5, e9-g4, d8-e6, g5-f6, h4-g5, i6-h4, i5=hd]
difficulty: 5
themes: [decoy, gap, quiet-key, right-tile, split, turn]
game: [a1=du, b1=hvdu, b2=h, b3=u, b4=hvdu, c4=du, c1=hv, d1=hvd, a5=hu, e1=vu, e_1=u, c5=hv, e2=hdu, _a4=vd, a3=hvd, d_1=h, d_2=hd, _a3=vdu, b2-_b4]
