format: 1
id: s9sqs4nm3csx
variant: advanced
to_move: blue
table: |
  . . .   .     .    .     .   .    . .
  . . .   .     .    .     .   .    . .
  . . Bh  .     .    Bhvdu .   .    . .
  . . Bvu Ghd   Bdu  .     Ghu Bu   . .
  . . .   Gd    Bhu  Bhvu  Gdu .    . .
  . . Ghv Ghvdu Ghdu Bvdu  .   .    . .
  . . .   .     .    .     .   Ghvu . .
  . . .   .     .    .     .   Bhv  . .
  . . .   .     .    .     .   Gv   . .
  . . .   .     .    .     .   .    . .
  . . .   .     .    .     .   .    . .
win_in: 2
unique: strict
solution: [h8-g6, h9-e7, f6=hdu]
difficulty: 3
themes: [borrowed-line, comeback, gap, split, turn]
game: [a1=hdu, b_1=hvu, c_1=du, a_2=du, d1=hu, d_2=u, _a_2=hd, _b_2=vu, d2=hvu, d3=hv, _a1=hvdu, a_1=hu, _b1=hv, _b_3=h, d4=v, b_3=hvdu, _a_1=d, b1=vdu, d1-c_2]
