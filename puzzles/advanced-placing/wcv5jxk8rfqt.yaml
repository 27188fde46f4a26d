format: 1
id: wcv5jxk8rfqt
variant: advanced
to_move: blue
table: |
  . . .     .     .    .    .   . .
  . . .     .     .    .    .   . .
  . . .     .     Gd   .    .   . .
  . . .     .     Bhvu Gvdu .   . .
  . . Ghv   Bhvdu Bvd  .    Gdu . .
  . . Bdu   Ghu   Bh   Gvu  .   . .
  . . Ghvdu Bhdu  Ghvd .    .   . .
  . . .     Bd    Bhv  Gv   .   . .
  . . .     .     .    .    .   . .
  . . .     .     .    .    .   . .
win_in: 3
unique: line
solution: [c9=hd, e7-b10, d5-e7, g5-f7, e6=v]
difficulty: 4
themes: [decoy, double-move, forcing, gap, last-tile, right-tile, turn]
game: [a1=vu, _a_1=vd, b_1=du, _a_2=hvu, _a2=hvd, _b_1=hvdu, _c_1=hv, _b3=d, a3=v, _b2=hdu, _a_3=d, _a1=h, a_2=vdu, _a3=hv, _c2=hvdu, _c1=du, _b1=hu]
