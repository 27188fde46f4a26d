format: 1
id: 492rwzrcv3xk
variant: advanced
to_move: blue
table: |
  . . .   .    .     .    .     .   . .
  . . .   .    .     .    .     .   . .
  . . .   Gvdu Ghvdu Bhvu Bhvdu Gdu . .
  . . Ghd Bu   Bhv   Gv   Gu    Gvd . .
  . . Bdu Bhd  Ghv   Bhu  .     Bv  . .
  . . .   .    .     .    .     .   . .
  . . .   .    .     .    .     .   . .
win_in: 2
unique: strict
solution: [g5=hdu, b6=hvd, h5=h]
difficulty: 3
themes: [last-tile, right-tile, turn]
game: [a1=hu, _a1=hv, _a_1=hv, b_1=u, c1=v, _a_2=hvdu, _b1=hd, _c_1=hd, a_2=hvu, _b_2=vdu, b_2=hvdu, a_1=v, _c1=du, c_1=vd, _b_1=u, c_2=du]
