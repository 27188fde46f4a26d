format: 1
id: 5y6hk7xn02bb
variant: advanced
to_move: green
table: |
  . . .   .    .     .     .    .   . .
  . . .   .    .     .     .    .   . .
  . . .   .    Gvd   .     .    .   . .
  . . .   Bh   Bhvdu .     Bvd  Gu  . .
  . . .   Bhvu .     Bvdu  Ghdu .   . .
  . . Gvu .    Ghvu  Bhv   Ghv  Bd  . .
  . . .   .    .     Ghvdu Gdu  Bdu . .
  . . .   .    .     Bhd   .    .   . .
  . . .   .    .     .     .    .   . .
  . . .   .    .     .     .    .   . .
win_in: 3
unique: line
solution: [d6=h, f6-b7, f7-f6, e4-h5, c6=hd]
difficulty: 4
themes: [decoy, forcing, last-tile, right-tile, turn]
game: [a1=du, _a1=du, a_1=d, _a_2=hdu, _b_2=vdu, a_3=u, _c_3=hvdu, _c_1=hvu, _d_3=h, _c_4=vd, _b_1=hv, _b1=hvdu, _d_2=hvu, _a_1=hv, _b2=hd, _e_1=vu, _a_3=vd]
