format: 1
id: ay2wbhw0ekbp
variant: advanced
to_move: blue
table: |
  . . .     .  .     .    .    .   .    . .
  . . .     .  .     .    .    .   .    . .
  . . .     .  .     Ghdu .    .   .    . .
  . . .     .  .     .    Bd   .   Bhd  . .
  . . .     .  .     .    .    Gdu Ghvd . .
  . . .     .  .     Gvd  Gvu  Bhu .    . .
  . . Bhvdu .  Ghvdu .    Bhvu Ghv Bdu  . .
  . . .     Gh .     Bhv  Bv   .   .    . .
  . . .     .  .     .    .    .   .    . .
  . . .     .  .     .    .    .   .    . .
win_in: 2
unique: strict
solution: [g9=vdu, g10=d, f8-g5]
difficulty: 3
themes: [counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=hvu, _a_1=vd, b_1=hu, b_2=du, a_3=d, b1=hv, c1=du, _b1=hvdu, a2=v, _c2=h, _a2=hv, a_1=vu, c_3=hd, c_2=hvd, _d1=hvdu, _a_4=hdu]
