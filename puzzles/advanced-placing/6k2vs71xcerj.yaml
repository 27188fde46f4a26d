format: 1
id: 6k2vs71xcerj
variant: advanced
to_move: green
table: |
  . . .     .     .    .    . .
  . . .     .     .    .    . .
  . . Bhd   .     .    .    . .
  . . Gh    .     .    .    . .
  . . .     Bdu   .    .    . .
  . . Bh    Bhv   Bhdu Gvd  . .
  . . Ghvu  Ghvdu Ghv  Gvdu . .
  . . Bhvdu Bd    Bvd  .    . .
  . . .     Gd    Bhvu Gdu  . .
  . . .     .     .    .    . .
  . . .     .     .    .    . .
win_in: 3
unique: line
solution: [g7=hd, d5-g10, c4-h11, c3-f5, f7=hdu]
difficulty: 3
themes: [block-and-attack, counter-threat, double-move, forcing, gap, last-tile, split, turn]
game: [a1=hv, b2=hv, b3=vd, c4=du, a_1=du, _a_2=h, a3=d, c2=vdu, _a1=h, _a2=hvu, b4=hvu, a2=hvdu, _a3=hvdu, c1=vd, _a_3=hd, a4=d, b1=hdu]
