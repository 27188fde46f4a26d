format: 1
id: 1p7et2t5zywk
variant: advanced
to_move: green
table: |
  . . .     .    .   .    .     .   .    . .
  . . .     .    .   .    .     .   .    . .
  . . .     .    .   .    Gdu   .   Ghdu . .
  . . .     .    .   .    Ghvdu .   .    . .
  . . .     .    Gh  Gvd  .     .   Bhvu . .
  . . Bhvdu Bdu  Bhv Bhdu Bvd   Bd  .    . .
  . . Bh    Ghvu Ghv Gvu  .     .   Gd   . .
  . . .     .    .   .    .     Bvu .    . .
  . . .     .    .   .    .     .   .    . .
  . . .     .    .   .    .     .   .    . .
win_in: 3
unique: line
solution: [i3-g7, c7=v, e5-h7, g6=hu, f7=hd]
difficulty: 4
themes: [comeback, forcing, gap, split, turn]
game: [a1=d, b2=d, _a1=vd, _b_1=vd, _c1=hv, _d2=hvu, _b1=hdu, _a_2=hvdu, a_3=du, _c_1=h, b_1=hvu, b_3=hdu, _e2=h, _b2=vu, _e1=hvdu, _c2=hv, a3=vu, _a_3=du, a_3-_d1]
