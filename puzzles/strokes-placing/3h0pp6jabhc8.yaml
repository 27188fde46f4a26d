format: 1
id: 3h0pp6jabhc8
variant: advanced
to_move: blue
table: |
  . . .   .   .  .    .   .     .    . .
  . . .   .   .  .    .   .     .    . .
  . . .   .   .  .    .   Bvdu  Ghvd . .
  . . .   .   .  .    .   Bhvu  .    . .
  . . Bv  .   .  Gvu  Bdu .     .    . .
  . . Bhv .   Gu Bhu  Gv  Gdu   .    . .
  . . Gvd Bhd .  Ghdu Bu  .     .    . .
  . . .   .   .  .    .   Ghvdu .    . .
  . . .   .   .  .    .   .     .    . .
  . . .   .   .  .    .   .     .    . .
win_in: 2
unique: strict
solution: [g4=hvdu, i2=hv, d7=vu]
difficulty: 3
themes: [broken-three, double-threat, last-tile, missing-stroke, turn]
game: [a1=hu, _a1=u, _b2=hd, b1=v, _c1=hv, a_1=vu, b2=u, c3=hvdu, b_1=du, a2=hdu, c_2=hvu, c1=du, _c_1=v, _c2=vd, c_3=vdu, d_3=hvd]
