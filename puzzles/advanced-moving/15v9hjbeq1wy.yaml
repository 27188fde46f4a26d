format: 1
id: 15v9hjbeq1wy
variant: advanced
to_move: blue
table: |
  . . .   .   .    .    .     .    .     .   . .
  . . .   .   .    .    .     .    .     .   . .
  . . .   .   .    Gh   .     .    .     .   . .
  . . .   .   Gu   .    .     .    .     .   . .
  . . .   Bdu Gvd  Bhd  .     .    .     .   . .
  . . Gvu .   Ghv  .    .     .    Bv    .   . .
  . . .   .   Bhvd Bvdu .     Ghvu Bhvdu Gdu . .
  . . .   .   .    Bvd  Ghdu  Bhv  .     .   . .
  . . .   .   .    Bu   Ghvdu .    .     .   . .
  . . .   .   .    .    .     .    .     .   . .
  . . .   .   .    .    .     .    .     .   . .
win_in: 2
unique: strict
solution: [d5-h10, c6-d6, i7-i11]
difficulty: 2
themes: [counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=du, b2=hv, c3=vdu, d4=hdu, c1=hd, e3=hvu, c5=u, b_1=u, e4=hv, b1=vd, c4=vd, _a2=vu, f2=v, g3=du, f3=hvdu, c_2=h, b3=hvd, d5=hvdu]
