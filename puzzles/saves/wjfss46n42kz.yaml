format: 2
id: wjfss46n42kz
variant: advanced
to_move: green
table: |
  . . .   .   .    .    .     .     .   . .
  . . .   .   .    .    .     .     .   . .
  . . .   .   Ghv  Bvu  .     .     .   . .
  . . Gvd Bhu Bhvd Ghvd Gdu   .     .   . .
  . . .   Bhv Bhdu Bu   Ghvdu .     Gvu . .
  . . .   Bv  Bdu  .    Gu    Bhvdu .   . .
  . . .   Gv  .    .    .     .     .   . .
  . . .   .   .    .    .     .     .   . .
  . . .   .   .    .    .     .     .   . .
save_in: 3
solution: [d3=hdu]
difficulty: 5
themes: [prevention, tempting-defence]
game: [a1=vu, b2=du, _a2=hvd, _a1=hv, _a3=hdu, b3=hvdu, c4=hvdu, d3=vu, _b4=v, _b5=v, _b3=hv, _c2=vd, _a4=du, b4=u, _b2=hu, a2=hvd, a3=u]
