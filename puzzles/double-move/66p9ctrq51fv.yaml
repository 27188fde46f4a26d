format: 1
id: 66p9ctrq51fv
variant: advanced
to_move: green
table: |
  . . .     .   .     .    .   . .
  . . .     .   .     .    .   . .
  . . .     Gv  .     .    .   . .
  . . .     .   Gvu   .    .   . .
  . . .     Bhv Bhu   Bhvu Gvd . .
  . . .     Bv  Bhdu  Gd   .   . .
  . . Ghvdu Gdu Bvu   Bu   .   . .
  . . .     .   Bhvdu Ghvd Bdu . .
  . . .     .   Gvdu  .    .   . .
  . . .     .   .     .    .   . .
  . . .     .   .     .    .   . .
win_in: 3
unique: line
solution: [h5=hv, d5-g4, e4-e10, d3-e11]
difficulty: 4
themes: [double-move, extra-move, last-tile, split]
game: [a1=vu, b2=hvd, _a_1=v, _b1=hvdu, a_2=hu, a3=vdu, b_2=hvu, c_2=vd, b1=u, _a1=du, a2=hvdu, b_1=d, a_1=hdu, a_3=vu, _a_2=hv, _a_4=v, c2=du]
