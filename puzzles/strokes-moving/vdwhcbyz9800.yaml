format: 1
id: vdwhcbyz9800
variant: advanced
to_move: blue
table: |
  . . .   .    .    .     .     .   . .
  . . .   .    .    .     .     .   . .
  . . .   .    .    Bhu   .     .   . .
  . . .   Gvdu .    .     Bd    .   . .
  . . .   Bhd  Bhv  Gdu   Bv    Gvu . .
  . . Bdu .    Bhdu Ghvu  Bhvdu Gd  . .
  . . .   .    Gvd  Ghvdu Ghv   .   . .
  . . .   .    .    Bhvd  .     .   . .
  . . .   .    .    .     Gh    .   . .
  . . .   .    .    .     .     .   . .
  . . .   .    .    .     .     .   . .
win_in: 2
unique: strict
solution: [f8-c4, g9-g8, g6-b3]
difficulty: 3
themes: [counter-threat, double-threat, open-four, right-tile, sacrifice, split, stranding]
game: [a1=d, _a2=du, _b3=hdu, b2=vu, _c2=hd, _a3=hvu, _d3=du, _a4=hvdu, _a5=hvd, b3=d, a3=hvdu, a4=hv, _b2=hv, _c1=vdu, _a_1=hu, _b4=vd, a2=v, a6=h]
