format: 1
id: 7hnr69581cd2
variant: advanced
to_move: green
table: |
  . . .   .     .    .    .    .  . .
  . . .   .     .    .    .    .  . .
  . . .   Bu    .    .    .    .  . .
  . . Bhu .     Gvd  Ghd  .    Gd . .
  . . .   Ghvdu Gv   Bh   Gdu  .  . .
  . . Bdu .     Bhvd Ghvu Bhdu .  . .
  . . .   .     Ghdu Bhd  Bhv  .  . .
  . . .   .     .    .    .    .  . .
  . . .   .     .    .    .    .  . .
win_in: 2
unique: strict
solution: [e8=hv, d4=hvdu, e7=vdu]
difficulty: 3
themes: [gap, last-tile, turn]
game: [a1=du, _a1=h, _a_1=hd, _b2=hvd, _c1=hvdu, _d_1=hu, _b3=hdu, _d2=du, _b_1=vd, _c_2=u, _a2=hvu, _a3=hd, _b1=v, a2=hdu, b_1=d, a3=hv]
