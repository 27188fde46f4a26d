format: 1
id: qbm6x4werr8q
variant: advanced
to_move: blue
table: |
  . . .   .    .     .     .    .    .  . .
  . . .   .    .     .     .    .    .  . .
  . . Ghv .    .     .     .    .    .  . .
  . . .   Bhdu .     .     .    .    .  . .
  . . .   .    Ghdu  .     .    Bv   .  . .
  . . .   Gd   Bvd   Ghvdu Bu   Ghvd Gh . .
  . . .   Gvu  Bhv   Ghu   Bhvu Bvu  .  . .
  . . .   .    Bhvdu Gdu   .    .    .  . .
  . . .   .    Bdu   .     .    .    .  . .
  . . .   .    .     .     .    .    .  . .
  . . .   .    .     .     .    .    .  . .
win_in: 2
unique: strict
solution: [d4-i7, c3-d10, h7=hd]
difficulty: 4
themes: [gap, right-tile, split, stranding, turn]
game: [a1=u, _a1=hvdu, b_1=v, _a2=hu, _b3=hvdu, _c2=vu, b2=vu, _b_1=hdu, _c_2=hdu, c1=h, _b4=du, _d_3=hv, _b1=vd, b1=hvd, a2=hvu, _a3=du, _b2=hv, _c1=d]
