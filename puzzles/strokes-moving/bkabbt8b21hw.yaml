format: 1
id: bkabbt8b21hw
variant: advanced
to_move: blue
table: |
  . . .   .    .    .     .  .     .  . .
  . . .   .    .    .     .  .     .  . .
  . . .   .    .    Gdu   .  .     .  . .
  . . .   .    Bdu  .     .  .     .  . .
  . . Gv  Gvu  Bhvu .     .  Ghvdu .  . .
  . . Ghv Bvdu .    .     .  .     Gd . .
  . . Bhv .    Gvdu Bvu   Bh Bhu   .  . .
  . . .   .    Bu   Bhvdu .  .     .  . .
  . . .   .    Gvd  Ghvd  .  .     .  . .
  . . .   .    .    .     .  .     .  . .
  . . .   .    .    .     .  .     .  . .
win_in: 3
unique: line
solution: [h7-g9, i6-f6, e4-h10, h5-g8, g9=vd]
difficulty: 5
themes: [gap, quiet-key, right-tile, split, stranding, turn]
game: [a1=hu, b_1=d, _a1=h, a_2=hvdu, _b2=hvdu, _c1=vdu, _d_1=vdu, _c3=vd, _c_2=hvu, _d_2=vu, _c_3=du, _b_4=du, _b1=vu, _e_1=hv, _e1=hv, _e_2=v, _c2=u, _b3=hvd]
