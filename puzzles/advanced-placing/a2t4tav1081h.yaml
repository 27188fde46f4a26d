format: 1
id: a2t4tav1081h
variant: advanced
to_move: green
table: |
  . . .  .   .    .    .     .     .    .   . .
  . . .  .   .    .    .     .     .    .   . .
  . . .  .   Bhdu .    .     .     .    .   . .
  . . .  Bdu .    Bvd  Bhvdu .     Bhvu .   . .
  . . Gu Bhv Gh   .    Bv    Ghvdu .    Ghv . .
  . . .  .   Bvu  Ghdu Ghvu  .     Gvu  .   . .
  . . .  .   .    Gvd  Bu    .     .    .   . .
  . . .  .   .    .    .     .     .    .   . .
  . . .  .   .    .    .     .     .    .   . .
win_in: 3
unique: line
solution: [e8=du, i4-f5, i6-g3, j5-g2]
difficulty: 5
themes: [counter-threat, double-move, extra-move, last-tile, split]
game: [a1=hv, b1=h, a_1=du, c2=hdu, b_2=hdu, c3=vd, d1=v, e1=hvdu, b2=vu, f2=vu, d3=u, _a1=u, d_1=hvdu, d2=hvu, c_1=vd, g1=hv, f_1=hvu]
