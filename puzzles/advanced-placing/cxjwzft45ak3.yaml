format: 1
id: cxjwzft45ak3
variant: advanced
to_move: blue
table: |
  . . .   .    .    .   .     .    .  . .
  . . .   .    .    .   .     .    .  . .
  . . .   Bv   Bu   .   .     .    .  . .
  . . Ghv Ghvd Bhvd .   Gvdu  .    .  . .
  . . .   .    .    Gdu Bhv   .    .  . .
  . . .   .    Gvd  .   Ghvdu Ghd  .  . .
  . . .   .    Bhu  Bhd Bdu   Bvdu .  . .
  . . .   .    .    .   .     .    Gh . .
  . . .   .    .    .   .     .    .  . .
  . . .   .    .    .   .     .    .  . .
win_in: 2
unique: strict
solution: [b4=hvdu, a4=d, e7-f4]
difficulty: 2
themes: [counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=hv, b2=hd, b3=vdu, _a1=du, _b_1=hvd, c4=h, _c_2=v, a2=hvdu, _b_2=u, _c_1=hvd, a3=du, a_1=vdu, _a3=hd, _d_1=hv, _b3=hu, _b2=vd]
