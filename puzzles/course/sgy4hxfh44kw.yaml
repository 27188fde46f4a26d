format: 1
id: sgy4hxfh44kw
variant: advanced
to_move: green
table: |
  . . .    .    .     .     .   .   . .
  . . .    .    .     .     .   .   . .
  . . Bd   Bhv  .     Bdu   Ghu .   . .
  . . Ghvu Bv   Bhvdu Ghvdu Bhu .   . .
  . . .    Bvu  .     Gh    Ghv Gdu . .
  . . .    Gd   .     Bhvu  .   .   . .
  . . Ghdu Bvdu Gvu   .     .   .   . .
  . . .    .    .     .     .   .   . .
  . . .    .    .     .     .   .   . .
win_in: 2
unique: strict
solution: [c4-e5, f3-e6, d6=u]
difficulty: 1
themes: [gap, turn]
game: [a1=d, a_1=vu, _a_2=hvu, a_3=hv, b2=vu, c1=hvu, c_1=h, a2=vdu, d_1=hv, d_2=hu, d_3=hu, c_3=du, c_2=hvdu, _a_3=d, _a2=hdu, a_2=v, e_1=du, b_2=hvdu]
