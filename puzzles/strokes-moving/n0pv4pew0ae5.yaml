format: 1
id: n0pv4pew0ae5
variant: advanced
to_move: blue
table: |
  . . .   .    .     .    .    .     . .
  . . .   .    .     .    .    .     . .
  . . .   .    Gu    .    .    .     . .
  . . Bhu Ghv  Ghvdu .    .    Ghd   . .
  . . Bvu Bdu  .     .    Gdu  .     . .
  . . .   Bd   .     .    Ghvd Bhvdu . .
  . . .   Bhvd Gvdu  .    Gvd  .     . .
  . . Gh  .    Bhv   Bvdu .    .     . .
  . . .   .    .     .    Bh   .     . .
  . . .   .    .     .    .    .     . .
  . . .   .    .     .    .    .     . .
win_in: 3
unique: line
solution: [d5-b4, e7-d8, h6-e7, e4-d5, c5=hd]
difficulty: 5
themes: [block-and-attack, decoy, forcing, gap, kept-tile, pinned-tile, right-tile, turn]
game: [a1=vdu, b_1=vd, b2=h, _a_1=vdu, _b_2=d, b_2=hvd, _b_3=du, _b_4=hv, c_2=hvdu, b_3=du, _b_1=hvd, _a_4=hvdu, _c_3=vu, _c1=h, _a1=hv, c_4=hd, _c_4=hu, _a_5=u]
