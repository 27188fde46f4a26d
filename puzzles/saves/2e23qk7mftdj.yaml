format: 2
id: 2e23qk7mftdj
variant: advanced
to_move: blue
table: |
  . . .    .   .    .     .     .   . .
  . . .    .   .    .     .     .   . .
  . . .    .   .    Bu    .     Gvu . .
  . . .    .   .    Bvu   Ghvdu .   . .
  . . .    .   .    .     Bvd   .   . .
  . . .    Gvd Bhvd Ghvu  .     .   . .
  . . Bhv  Gdu Bdu  Gh    .     .   . .
  . . Gvdu .   Bhdu Ghv   Gu    .   . .
  . . Bh   .   .    Bhvdu .     .   . .
  . . .    .   .    .     .     .   . .
  . . .    .   .    .     .     .   . .
save_in: 3
solution: [c9-f5]
difficulty: 5
themes: [prevention, right-tile, tempting-defence]
game: [a1=vd, _a2=hvu, _a_1=vu, _a3=h, _b4=hdu, _c3=du, _a_2=u, _d4=vdu, _d5=h, a_1=hvdu, _a5=hvdu, _c2=vd, _d3=hv, _a4=hv, _b2=hvd, a4=u, _b3=du, b_2=vu]
