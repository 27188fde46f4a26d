format: 1
id: csdknzt93pjw
variant: advanced
to_move: blue
table: |
  . . .    .    .    .     .     .   . .
  . . .    .    .    .     .     .   . .
  . . .    .    .    Ghvdu .     .   . .
  . . .    .    .    .     Ghvd  .   . .
  . . .    Ghu  .    .     .     Bdu . .
  . . Ghdu .    Bhu  Gh    Gdu   Gvu . .
  . . .    Bhvu .    .     .     .   . .
  . . .    Bvu  Gu   Ghv   .     .   . .
  . . .    .    Bvdu Bd    Bhvdu .   . .
  . . .    .    Bh   Bhv   .     .   . .
  . . .    .    .    .     .     .   . .
  . . .    .    .    .     .     .   . .
win_in: 3
unique: line
solution: [d7-i4, f8-f7, h5-e4, i4-g2]
difficulty: 2
themes: [borrowed-line, double-move, extra-move, split, stranding]
game: [a1=hvu, b2=u, b_1=hu, c_1=h, c3=d, d_1=du, e_2=du, _a_1=hdu, a2=vu, d_3=hvd, c4=hv, c_4=hvdu, b4=h, c2=hv, d3=hvdu, e_1=vu, b3=vdu, a_2=hu]
