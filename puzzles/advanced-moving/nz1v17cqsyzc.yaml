format: 1
id: nz1v17cqsyzc
variant: advanced
to_move: blue
table: |
  . . .   .   .   .    .     .     .    .    . .
  . . .   .   .   .    .     .     .    .    . .
  . . .   .   .   .    Ghvdu .     Gdu  .    . .
  . . .   .   .   .    Ghvu  Bd    Bhdu .    . .
  . . .   .   .   .    Gh    Bhv   .    Bhvd . .
  . . .   Bvu Bhu .    Bv    Bhvdu Bdu  .    . .
  . . Gvd Gvu .   Ghdu .     Ghv   Gd   .    . .
  . . .   .   .   .    .     .     .    .    . .
  . . .   .   .   .    .     .     .    .    . .
win_in: 3
unique: line
solution: [e6-i5, c7-f5, d6-k5, d7-h3, k5=hd]
difficulty: 2
themes: [counter-threat, double-move, sacrifice, split, stranding, turn]
game: [a1=v, _a2=hdu, _b1=hu, _c2=vu, b_1=hv, _d2=vd, b_2=d, c_3=du, c1=du, b2=hv, d_1=hvd, c2=d, _c1=vu, a_2=hvu, b1=hvdu, a_3=hvdu, c_2=hdu, a_1=h]
