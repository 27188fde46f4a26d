format: 1
id: 6tddj767tbbb
variant: advanced
to_move: blue
table: |
  . . .   .   .     .    .    . .
  . . .   .   .     .    .    . .
  . . .   .   Bdu   .    .    . .
  . . .   .   Bhvdu Bhd  .    . .
  . . Gh  .   Gvd   Gd   Ghdu . .
  . . Gvu Bv  .     Bhvu Bd   . .
  . . .   .   Gdu   .    .    . .
  . . Ghv Bvd .     .    .    . .
  . . .   .   .     .    .    . .
  . . .   .   .     .    .    . .
win_in: 3
unique: strict
solution: [c7=hv, h6=hvu, c9=hdu, e6=hvdu, d8=hu]
difficulty: 5
themes: [gap, kept-tile, last-tile, right-tile, turn]
game: [a1=hvu, _a_1=vd, b1=d, a_1=d, _a_2=hvdu, _a2=du, _a_3=du, b_1=hdu, _b1=v, _c_1=h, a_2=hd, _c1=vu, _b3=vd, _c3=hv]
