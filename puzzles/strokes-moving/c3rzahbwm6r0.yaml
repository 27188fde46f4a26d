format: 1
id: c3rzahbwm6r0
variant: advanced
to_move: blue
table: |
  . . .   .    .     .   .    .     .  . .
  . . .   .    .     .   .    .     .  . .
  . . Bhu .    Gvdu  .   .    .     .  . .
  . . .   Ghvu Bhvdu .   Bhvd Bvu   Bh . .
  . . Gdu Bu   .     Gvu Bhv  Ghvdu .  . .
  . . .   Gd   Bdu   Ghv .    Bvdu  .  . .
  . . .   Gv   Ghu   .   .    .     .  . .
  . . .   .    .     .   .    .     .  . .
  . . .   .    .     .   .    .     .  . .
win_in: 3
unique: line
solution: [c3-j4, c5-f4, e4-k4, h5-e5, h4=hd]
difficulty: 5
themes: [gap, quiet-key, right-tile, turn]
game: [a1=hv, _a1=vu, _b_1=hvdu, _c_1=hvu, b2=vdu, b1=hvdu, a_1=hvd, _a2=hv, _b2=du, _c3=v, _d_2=hu, _d1=du, b_1=vu, _c2=d, c_1=h, _b_2=vdu, _c1=u, _b3=hu]
