format: 1
id: wv3gd99a0b58
variant: advanced
to_move: green
table: |
  . . .     .    .    .    .    .     .   . .
  . . .     .    .    .    .    .     .   . .
  . . Bv    Bhu  Gdu  .    .    .     .   . .
  . . .     Gvd  Bhv  Ghv  Bhdu .     .   . .
  . . Ghvdu Gvu  .    .    .    .     .   . .
  . . .     Bhvu Ghvd Ghdu Gv   .     Bvu . .
  . . .     .    .    .    .    Bhvdu Bdu . .
  . . .     .    .    .    .    Bu    Gd  . .
  . . .     .    .    .    .    .     .   . .
  . . .     .    .    .    .    .     .   . .
win_in: 2
unique: strict
solution: [f4-h6, g4-d7, g6=h]
difficulty: 3
themes: [gap, kept-tile, right-tile, sacrifice, split, stranding, turn]
game: [a1=v, b2=hvdu, _a1=hdu, c2=du, _b1=hvd, _c1=hvu, _d_1=hvdu, c1=vu, _c_2=vd, _b_2=hv, _a_2=hv, a_2=hdu, _c_1=vu, b3=u, c3=d, _d_3=v, _b_3=du, _c_3=hu]
