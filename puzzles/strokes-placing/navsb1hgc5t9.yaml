format: 1
id: navsb1hgc5t9
variant: advanced
to_move: blue
table: |
  . . .   .     .     .    .    .  . .
  . . .   .     .     .    .    .  . .
  . . .   .     Bvd   .    Gvd  .  . .
  . . .   .     .     Bdu  Gvu  .  . .
  . . .   .     Bh    Ghvu .    Gh . .
  . . Bhd Bhvdu .     Ghv  Gvdu .  . .
  . . .   Bd    Ghvdu Bhvu .    .  . .
  . . .   Gdu   Bvdu  .    .    .  . .
  . . .   .     .     .    .    .  . .
  . . .   .     .     .    .    .  . .
win_in: 2
unique: strict
solution: [g5=hv, g7=u, c6-d5]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, fork, last-tile, missing-stroke, open-four]
game: [a1=hvu, b_1=vdu, _a2=vdu, c_2=h, _b1=d, b_3=vu, a_3=du, b_4=vd, _a_2=h, a_2=hvu, _c_1=hd, _a1=hvdu, _a_4=vd, a_1=hv, _b_1=hvdu, _b2=du]
