format: 1
id: cmp62agps8sx
variant: advanced
to_move: blue
table: |
  . . .   .   .     .    .     .   . .
  . . .   .   .     .    .     .   . .
  . . .   .   .     Bdu  .     .   . .
  . . Bd  Bvd Bhvdu Bhvu .     .   . .
  . . Bhv Ghd Gvd   Gvdu Ghv   Bvu . .
  . . .   .   Ghvd  Gv   Ghvdu .   . .
  . . .   .   Gu    .    .     .   . .
  . . .   .   .     .    .     .   . .
  . . .   .   .     .    .     .   . .
win_in: 2
unique: strict
solution: [f8=v, f7=du, b3=vdu]
difficulty: 2
themes: [borrowed-line, counter-threat, helping-tile, kept-tile, right-tile]
game: [a1=vd, a_1=hvdu, b2=v, _a_1=vd, c1=hv, d1=vu, a3=u, _b_1=d, c2=hvdu, b_1=hvu, b1=vdu, b_2=du, _a1=hd, _b1=hv, a2=hvd]
