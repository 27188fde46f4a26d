format: 1
id: 2xc5b77e5c04
variant: advanced
to_move: blue
table: |
  . . .     .    .    .     .    . .
  . . .     .    .    .     .    . .
  . . Bu    .    .    .     .    . .
  . . Bv    Ghd  Gh   Bhd   Bdu  . .
  . . Gdu   .    .    Bhv   Ghv  . .
  . . Gd    Bhu  Bhvu Ghvdu Bvdu . .
  . . .     Gvdu Ghvu .     Ghu  . .
  . . Bhvdu .    .    .     .    . .
  . . .     .    .    .     .    . .
  . . .     .    .    .     .    . .
win_in: 3
unique: line
solution: [c8-h6, f6-h3, f4-f6, g5-d5, g6=hdu]
difficulty: 4
themes: [decoy, forcing, gap, kept-tile, right-tile, sacrifice, turn]
game: [a1=hvu, _a2=vdu, b_1=hv, _b1=d, c1=vdu, c2=hu, b_2=hd, _b_1=du, _b3=hvdu, c_1=hv, _b_2=v, a2=hvu, _b_3=u, _a_2=hd, c_2=du, a_2=h, _a1=hu, b1=hvdu]
