format: 1
id: bcwaa325hk60
variant: advanced
to_move: green
table: |
  . . .   .    .    .     .     . .
  . . .   .    .    .     .     . .
  . . .   .    .    Ghvdu .     . .
  . . Bhv Bvdu .    Bv    .     . .
  . . Bdu Ghdu Ghv  .     Bhvdu . .
  . . Gd  Bvu  Bhvu .     .     . .
  . . .   Ghvd Bd   Bvd   .     . .
  . . .   .    Gdu  Gv    .     . .
  . . .   .    Gvu  Ghu   .     . .
  . . .   .    .    .     .     . .
  . . .   .    .    .     .     . .
win_in: 2
unique: strict
solution: [f3-g10, e7-f5, f9=vd]
difficulty: 3
themes: [gap, pinned-tile, right-tile, sacrifice, turn]
game: [a1=hvd, a_1=vu, b_2=hv, c_3=v, b2=du, d_2=hvdu, b3=vu, a_3=vdu, c3=hu, _a_3=hv, c_4=hvdu, _a_2=du, _a_1=d, b_1=hvu, a_2=hdu, c1=vd, c2=v, b1=d]
