format: 1
id: 41xgtxpstn2d
variant: advanced
to_move: green
table: |
  . . .    .    .   .    .     .     .   . .
  . . .    .    .   .    .     .     .   . .
  . . .    .    .   Gv   .     .     .   . .
  . . .    Bvdu .   .    Ghv   Bvu   .   . .
  . . .    .    .   Ghvd Bhvdu Gvu   Bdu . .
  . . Gvdu Bhv  Ghu Bhvu Bv    Ghvdu .   . .
  . . .    Bd   .   .    Bhu   .     Gd  . .
  . . .    .    Gdu .    .     .     .   . .
  . . .    .    .   .    .     .     .   . .
  . . .    .    .   .    .     .     .   . .
win_in: 2
unique: strict
solution: [f5-b6, d4-i6, c6=hdu]
difficulty: 3
themes: [counter-threat, gap, right-tile, sacrifice, split, turn]
game: [a1=vu, _a2=v, _a_1=hv, _b2=hvu, _c2=hu, _d2=hv, _e2=vdu, b1=du, a2=hvdu, _a1=hvdu, _d1=v, _d_1=vdu, b3=d, _d3=d, _c4=du, _d_2=hu, _b1=hvd, a_1=vu, _d1-_b_2, _d_2-_a3]
