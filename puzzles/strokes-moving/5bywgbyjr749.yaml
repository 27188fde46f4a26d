format: 1
id: 5bywgbyjr749
variant: advanced
to_move: green
table: |
  . . .   .    .     .     .    .   . .
  . . .   .    .     .     .    .   . .
  . . .   Bhv  .     Gvd   .    .   . .
  . . Bvd Bhvd Ghv   Gh    .    .   . .
  . . Gvu Bv   Ghvdu .     .    Bd  . .
  . . .   Gd   Bdu   Bhvdu Bhdu Bvu . .
  . . .   .    Gdu   .     Ghvu .   . .
  . . .   .    .     Ghdu  .    .   . .
  . . .   .    .     .     .    .   . .
  . . .   .    .     .     .    .   . .
win_in: 2
unique: strict
solution: [f3-b4, d4-i5, c5=hd]
difficulty: 3
themes: [gap, kept-tile, right-tile, turn]
game: [a1=du, b_1=hvdu, a_2=hvdu, _a_2=v, c1=hvu, _a_3=hvd, _b_2=vu, _a_4=hv, b_3=h, _b_3=vd, a_3=hv, a_1=du, b_4=vd, d_1=vu, _a_1=d, c_1=hdu, b2=hdu, d_2=d]
