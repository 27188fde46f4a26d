format: 1
id: raff44atxqfk
variant: advanced
to_move: blue
table: |
  . . .   .    .    .    .     .     . .
  . . .   .    .    .    .     .     . .
  . . .   .    .    Bhvd Bdu   .     . .
  . . .   Bhv  Bvu  .    .     .     . .
  . . .   Gvdu Bhdu Ghd  Bh    Gv    . .
  . . Gu  .    .    Gdu  Ghvu  .     . .
  . . Bvd Bd   .    .    Gvd   Ghvdu . .
  . . Ghv .    .    .    Bhvdu .     . .
  . . .   .    .    .    .     .     . .
  . . .   .    .    .    .     .     . .
win_in: 2
unique: strict
solution: [f3-h8, g3-i9]
difficulty: 2
themes: [double-move, extra-move, split]
game: [a1=hdu, b2=du, a_1=vu, c3=vd, b_2=hvd, _a1=vdu, c4=hvdu, _b2=u, _b3=vd, _b4=hv, _a_1=hv, b1=hd, c1=h, d1=v, c_2=du, d3=hvdu, _a3=d, c2=hvu]
