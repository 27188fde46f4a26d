format: 1
id: 2y8ggn6ech68
variant: advanced
to_move: blue
table: |
  . . .    .    .    .   .     .     . .
  . . .    .    .    .   .     .     . .
  . . .    Ghv  Bhdu .   .     Ghvdu . .
  . . .    .    .    Bvu Gdu   .     . .
  . . Gvdu Gv   .    Gd  Bhvd  Bvd   . .
  . . .    .    Bhv  .   .     Gvu   . .
  . . Bdu  Ghvu .    .   Bhvdu Bh    . .
  . . .    .    .    Gvd .     .     . .
  . . .    .    Bu   .   .     .     . .
  . . .    .    .    .   .     .     . .
  . . .    .    .    .   .     .     . .
win_in: 4
unique: line
solution: [e6-e7, c5-f7, g5-f3, d5-g3, e3-i6, d3-e2, c7-j7]
difficulty: 4
themes: [counter-threat, double-threat, forcing, four-three, open-four, split, stranding]
game: [a1=hdu, _a1=hv, b2=vu, b3=d, a4=hv, _a3=v, c3=hvd, _b3=vdu, d3=vd, d4=vu, c5=hvdu, b6=vd, a7=u, _a5=hvu, _b5=du, c2=du, d5=h, d1=hvdu]
