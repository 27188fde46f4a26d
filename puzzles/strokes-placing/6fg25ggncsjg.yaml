format: 1
id: 6fg25ggncsjg
variant: advanced
to_move: green
table: |
  . . .     .    .    .   .     . .
  . . .     .    .    .   .     . .
  . . .     .    Bdu  .   .     . .
  . . .     Ghdu Bhvu Bd  .     . .
  . . Bhvdu Ghvd Bvd  .   Gdu   . .
  . . Bvu   Gvu  .    Gu  .     . .
  . . .     .    Bhdu Ghv Bv    . .
  . . .     .    .    .   Ghvdu . .
  . . .     .    .    .   .     . .
  . . .     .    .    .   .     . .
win_in: 3
unique: line
solution: [d3=vd, d2=hv, d7=v, e3-e6, d4=vdu]
difficulty: 4
themes: [gap, helping-tile, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=hvu, _a2=hvd, a_1=du, _a3=vu, a4=hdu, _a1=hdu, _b2=hvdu, b4=hv, _b3=vu, c5=hvdu, b1=d, c2=du, a2=vd, b3=u, c4=v]
