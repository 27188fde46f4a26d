format: 1
id: f3gx5qtyb8f7
variant: advanced
to_move: blue
table: |
  . . .   .     .    .     .   .  .    . .
  . . .   .     .    .     .   .  .    . .
  . . Bvu .     .    .     .   .  .    . .
  . . .   .     Ghdu Gvd   .   .  .    . .
  . . Bh  Bu    Bdu  Bhu   Bhv Gd .    . .
  . . .   .     Bhvu .     .   .  Bvdu . .
  . . .   Gv    Gvu  Ghvd  .   .  Ghv  . .
  . . .   Bhvdu Gdu  Ghvdu .   .  .    . .
  . . .   .     .    .     .   .  .    . .
  . . .   .     .    .     .   .  .    . .
win_in: 4
unique: line
solution: [c3-f6, f4=hu, i6-c9, i7-b10, g5-f9, h5-g5, e6-f10]
difficulty: 4
themes: [comeback, counter-threat, double-threat, forcing, fork, split, stranding]
game: [a1=vu, a_1=hvu, a2=du, _a_2=u, _a_3=v, b_2=hu, b2=hvdu, c_2=hv, d_2=d, e_1=vdu, b1=hvd, _b_2=h, b_3=vd, _a2=hvdu, a_3=hdu, _b_4=vu, e1=hv, a_2=du, _a_3-_a1]
