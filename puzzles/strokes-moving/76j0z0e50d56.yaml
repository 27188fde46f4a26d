format: 1
id: 76j0z0e50d56
variant: advanced
to_move: green
table: |
  . . .    .     .    .    .     .   .   . .
  . . .    .     .    .    .     .   .   . .
  . . .    .     .    .    Ghu   .   .   . .
  . . .    .     .    .    Gh    .   Bhv . .
  . . .    .     Gvu  .    Ghv   Bdu .   . .
  . . .    Bd    Bhdu Bhu  Ghvdu Gu  Bv  . .
  . . Bhd  Bhvdu .    Gvdu Bhvu  Gdu .   . .
  . . Ghvu .     .    .    .     .   .   . .
  . . .    .     .    .    .     .   .   . .
  . . .    .     .    .    .     .   .   . .
win_in: 3
unique: line
solution: [g3=vd, g7-j3, c8-g2, h5-h3, g4=v]
difficulty: 5
themes: [forcing, gap, turn]
game: [a1=hv, _a2=hu, a_1=h, _b2=hdu, b2=u, _c2=d, b3=du, _d3=hd, _b1=vu, c2=v, a_2=hu, a3=hvu, _d4=hvu, b1=du, _a3=vdu, _c3=hvdu, a2=hvdu, c_1=hv]
