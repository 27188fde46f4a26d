format: 1
id: 7hqqza2n1qq4
variant: advanced
to_move: green
table: |
  . . .     .    .    .   .    .   . .
  . . .     .    .    .   .    .   . .
  . . .     .    Gd   .   Ghv  .   . .
  . . .     Ghu  .    Gdu .    .   . .
  . . Bhvdu Gv   Bhvu Bhd Ghdu Bdu . .
  . . Gvu   Bvdu .    .   Bd   .   . .
  . . Bv    Bhv  Ghvd .   .    .   . .
  . . Bhu   .    .    .   .    .   . .
  . . .     .    .    .   .    .   . .
  . . .     .    .    .   .    .   . .
win_in: 2
unique: strict
solution: [d3=hvdu, c5-g4, d4=vd]
difficulty: 3
themes: [double-threat, fork, gap, last-tile, turn]
game: [a1=hvu, b_1=du, _a2=vdu, c1=hdu, d1=du, _b2=vu, _b3=v, a_2=d, b1=hd, _a1=v, _b1=hvdu, c_2=hv, _a3=hv, a3=hvd, _b4=hu, _a_1=hu, c2=d]
