format: 1
id: e5jw0s1snyhc
variant: advanced
to_move: blue
table: |
  . . .   .   .    .     .   .     . .
  . . .   .   .    .     .   .     . .
  . . .   Bvd .    .     .   .     . .
  . . Bvu .   Bdu  .     .   .     . .
  . . Ghv Gu  .    Bhvd  Bhv Bv    . .
  . . Gvd .   Ghd  Ghvdu Bu  Bhvdu . .
  . . .   .   Ghvu .     Gdu .     . .
  . . .   .   .    .     Gv  Ghdu  . .
  . . .   .   .    Bhdu  .   .     . .
  . . .   .   .    .     .   .     . .
  . . .   .   .    .     .   .     . .
win_in: 2
unique: strict
solution: [f9-h7, c5-e5, g6=d]
difficulty: 3
themes: [gap, kept-tile, right-tile, turn]
game: [a1=hvd, _a2=hd, b2=u, b3=du, _a_1=du, b4=v, _b_2=vd, c4=hdu, _c_1=vu, _c1=hv, b1=hv, _c2=vd, c1=v, a2=hvdu, c2=hvdu, _a3=hvu, a5=hdu, _b1=u]
