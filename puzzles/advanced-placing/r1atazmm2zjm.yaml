format: 1
id: r1atazmm2zjm
variant: advanced
to_move: blue
table: |
  . . .   .  .    .   .   .    .  . .
  . . .   .  .    .   .   .    .  . .
  . . .   .  .    .   .   Gdu  .  . .
  . . Bdu .  .    Ghd Gvd .    Gh . .
  . . .   Gd Bhdu Ghv .   Bu   .  . .
  . . .   .  Bvd  Bhv .   Bhvu .  . .
  . . .   .  .    Bh  .   Ghvd .  . .
  . . .   .  .    .   .   .    .  . .
  . . .   .  .    .   .   .    .  . .
win_in: 3
unique: line
solution: [b3=vu, g7=vdu, a2=hvdu, c5=hvdu, b3=hd]
difficulty: 2
themes: [gap, last-tile, quiet-key, turn]
game: [a1=u, _a_1=vd, a2=hvu, _b1=hv, _b2=hv, a3=hvd, _c2=vd, a_2=du, _b3=h, b_1=h, _c1=hdu, _d1=d, _e_1=du, _b_1=hd]
