format: 1
id: 0sfpxtyc6xh6
variant: advanced
to_move: green
table: |
  . . .   .     .    .     .    .    .    . .
  . . .   .     .    .     .    .    .    . .
  . . Ghv Gv    .    .     .    .    .    . .
  . . Gd  Bd    Bdu  Ghd   Bhvu Bhv  Bvd  . .
  . . .   Ghvdu .    Gdu   .    Ghdu .    . .
  . . .   .     Bvdu Bhvdu .    .    Ghvu . .
  . . .   .     .    Ghu   Bhd  Bh   .    . .
  . . .   .     .    .     .    .    .    . .
  . . .   .     .    .     .    .    .    . .
win_in: 4
unique: line
solution: [f5-g8, e6-e7, f4-e6, h7-i5, i6-g6, f6-f8, f7=vd]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, right-tile, sacrifice, split, turn]
game: [a1=hd, b1=hvu, c2=hdu, _a1=du, d3=hvu, _b1=d, _b2=hvdu, _a3=vdu, a4=hu, d1=vd, _c1=d, c1=hv, _c_1=hv, b4=hd, _b_1=v, c4=h, a2=du, a3=hvdu]
