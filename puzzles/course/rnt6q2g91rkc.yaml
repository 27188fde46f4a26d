format: 1
id: rnt6q2g91rkc
variant: advanced
to_move: blue
table: |
  . . .  .     .    .    .   .     . .
  . . .  .     .    .    .   .     . .
  . . .  Ghvdu .    .    Bdu Ghv   . .
  . . .  .     Bvdu Bvu  .   Bhvdu . .
  . . Bu Ghu   Ghvd Bhvd Bhv Bv    . .
  . . .  Gdu   Bvd  Gh   .   .     . .
  . . .  .     Ghdu .    Gvu .     . .
  . . .  .     .    Gd   .   .     . .
  . . .  .     .    .    .   .     . .
  . . .  .     .    .    .   .     . .
win_in: 1
unique: strict
solution: [h5=h]
difficulty: 2
themes: [five, turn]
game: [a1=vu, _a2=hvd, b_1=du, _b3=du, c1=hvdu, _a4=hdu, c2=v, a3=h, _c2=u, b4=vu, _a3=vd, _b2=hu, a2=hvd, a5=d, _a1=vdu, _b_1=hvdu, b2=hv, c_1=hv]
