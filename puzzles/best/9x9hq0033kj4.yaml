format: 1
id: 9x9hq0033kj4
variant: advanced
to_move: blue
table: |
  . . .    .     .   .     .    .    . .
  . . .    .     .   .     .    .    . .
  . . .    Bhvdu .   .     .    .    . .
  . . Ghvd Gv    .   Ghvdu Bhv  Gvdu . .
  . . .    Gd    Bvd Gvd   Bhdu Ghd  . .
  . . .    .     .   Gdu   Bhvu .    . .
  . . .    .     .   .     Bvu  .    . .
  . . .    .     .   Bd    .    .    . .
  . . .    .     .   .     .    .    . .
  . . .    .     .   .     .    .    . .
win_in: 3
unique: line
solution: [e4=du, i3=hv, g3=v, f5-e7, g5=vdu]
difficulty: 5
themes: [gap, last-tile, turn]
game: [a1=vd, b1=hdu, a_1=hvdu, _a1=vd, _b_1=v, _b_2=hvdu, c_1=vdu, b2=hvu, _b1=d, b3=vu, a2=du, b_1=hv, c1=hd, a4=d, _c_1=hvd]
