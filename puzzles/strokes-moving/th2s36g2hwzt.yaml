format: 1
id: th2s36g2hwzt
variant: advanced
to_move: green
table: |
  . . .    .     .     .    .    .    . .
  . . .    .     .     .    .    .    . .
  . . .    .     .     .    .    Ghdu . .
  . . .    .     Bh    .    Bhvd .    . .
  . . Bhv  Ghvdu Bhd   Bd   .    .    . .
  . . Bvdu .     Bvd   .    .    .    . .
  . . .    Bdu   Bhvdu Ghvu .    .    . .
  . . Gvd  Gh    Ghv   Ghd  Gdu  .    . .
  . . .    .     .     .    Gu   .    . .
  . . .    .     .     .    .    .    . .
  . . .    .     .     .    .    .    . .
win_in: 2
unique: strict
solution: [h3-b8, c5-d6, c8=hu]
difficulty: 3
themes: [gap, right-tile, turn]
game: [a1=hvu, _a1=hvdu, b2=du, _a_1=vd, b3=u, _a_2=hd, _b_2=hvdu, _c_1=vdu, _a2=hv, _a_3=h, _b2=h, a_2=d, a2=hd, b_3=hvd, c_4=hdu, _c_2=hv, _c2=vd, _b1=du]
