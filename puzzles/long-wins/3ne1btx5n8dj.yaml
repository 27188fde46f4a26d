format: 1
id: 3ne1btx5n8dj
variant: advanced
to_move: blue
table: |
  . . .     .    .     .    .   .   .   . .
  . . .     .    .     .    .   .   .   . .
  . . Bhvdu .    Ghvdu Bdu  .   .   .   . .
  . . .     .    .     .    Bvd .   .   . .
  . . .     Bhvd Gvdu  .    Bhv Bvu .   . .
  . . .     .    Bhdu  .    .   Bh  Gdu . .
  . . .     Ghu  Ghd   .    Ghv Bu  .   . .
  . . .     .    Gh    Ghvu Gu  .   .   . .
  . . .     .    .     .    .   .   .   . .
  . . .     .    .     .    .   .   .   . .
win_in: 4
unique: line
solution: [c3-e2, i6-d6, d5-i6, f8-g3, e6-g6, e5-f6, g6=vdu]
difficulty: 4
themes: [block-and-attack, comeback, counter-threat, decoy, double-threat, forcing, fork, gap, helping-tile, split, turn]
game: [a1=vu, b2=du, a3=u, _a3=hv, _a_1=vd, _b4=hvu, _b_2=du, _c3=hd, _c2=hdu, _c4=h, a2=h, _c_2=hvdu, _d_2=hvd, _d3=hu, _a1=hv, _a4=u, _e_2=hvdu, _c1=vdu, _d_2-_d1]
