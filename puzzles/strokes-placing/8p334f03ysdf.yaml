format: 1
id: 8p334f03ysdf
variant: advanced
to_move: blue
table: |
  . . .    .     .     .    .    .   . .
  . . .    .     .     .    .    .   . .
  . . .    Ghu   .     Bvdu .    .   . .
  . . .    Ghv   Ghvdu .    Bhd  Bdu . .
  . . Bhvd Bhvdu .     .    Ghd  .   . .
  . . Bd   Gv    Gd    Ghdu Bhv  .   . .
  . . .    .     .     .    Bvd  .   . .
  . . .    .     .     .    Ghvu .   . .
  . . .    .     .     .    .    .   . .
  . . .    .     .     .    .    .   . .
win_in: 3
unique: strict
solution: [f4=h, c4=du, g7-b3, g8-f7, f3-a2]
difficulty: 4
themes: [broken-three, counter-threat, double-threat, forcing, helping-tile, last-tile, open-four, split, stranding]
game: [a1=hd, a2=hd, _a_1=vdu, _a3=hdu, a4=vd, _b3=d, a3=hv, _c3=v, _d2=hvd, _c1=hv, _d3=d, _c_1=hu, b1=du, a5=hvu, _c2=hvdu, _b1=hvdu]
