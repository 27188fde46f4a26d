format: 1
id: djy04mbyyfan
variant: advanced
to_move: green
table: |
  . . .   .   .     .    .    .    . .
  . . .   .   .     .    .    .    . .
  . . .   Bhv Bhvdu Bdu  .    Bvd  . .
  . . .   .   Ghvdu Ghd  Gdu  Bd   . .
  . . .   Gu  Bhd   Ghdu Bhvd Bv   . .
  . . Gvd .   Gv    Ghv  Bhdu Ghvu . .
  . . .   .   .     .    .    .    . .
  . . .   .   .     .    .    .    . .
win_in: 3
unique: line
solution: [f5-b7, f3-g2, c6-d2, b7-c1]
difficulty: 4
themes: [double-move, extra-move, pinned-tile, right-tile, sacrifice, split]
game: [a1=hvu, _a_1=hvd, _b_1=hdu, _c_1=hd, _d_1=u, a_2=d, _c1=v, a_3=vd, _b_2=hd, _c_3=hvdu, _e1=vd, _a1=hdu, _a_2=du, a_1=v, _c_2=hvdu, _b_3=du, _b1=hv, _d_3=hv]
