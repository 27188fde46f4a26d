format: 1
id: v9vf28h1x606
variant: advanced
to_move: blue
table: |
  . . .  .   .     .     .    .   .    . .
  . . .  .   .     .     .    .   .    . .
  . . Bh .   .     Bhv   .    .   .    . .
  . . Gh Gdu Gvdu  Ghvdu Bhvd .   Bhdu . .
  . . .  Bu  Bhvdu Bhd   Ghv  Bdu .    . .
  . . .  .   .     Gd    Bhu  Gvd Ghvd . .
  . . .  .   Ghd   .     .    .   .    . .
  . . .  .   .     .     .    .   .    . .
  . . .  .   .     .     .    .   .    . .
win_in: 2
unique: strict
solution: [h5-g7, i4-h8]
difficulty: 2
themes: [double-move, extra-move, sacrifice, split]
game: [a1=h, b2=du, c3=hvdu, d2=hvdu, d1=hv, d4=d, e4=hu, f4=vd, f3=du, c2=vdu, b3=u, g4=hvd, g2=hdu, c5=hd, d3=hd, a2=h, e2=hvd, e3=hv]
