format: 2
id: mqcp1vs6kn32
variant: advanced
to_move: blue
table: |
  . . .   .    .     .    .   .   . .
  . . .   .    .     .    .   .   . .
  . . .   .    .     Gu   .   Bd  . .
  . . .   .    .     Gv   .   .   . .
  . . .   Gvdu Bhvdu Bhvu Ghd Bvd . .
  . . Bvu Bvdu Ghvdu Ghv  Bhv .   . .
  . . .   Ghvd Bv    Ghu  .   .   . .
  . . .   Gdu  Bdu   .    .   .   . .
  . . .   .    .     .    .   .   . .
  . . .   .    .     .    .   .   . .
save_in: 3
solution: [h3-f8]
difficulty: 5
themes: [comeback, prevention, split, tempting-defence]
game: [a1=hu, _a2=du, a_1=hv, _a_2=hvdu, b_2=hd, c_2=vd, _b_2=vdu, a_2=hvu, a_3=v, _b_1=vdu, c_3=u, _c_1=vu, _a_1=hvdu, c_4=d, _b1=hvd, _a1=v, _b2=du, b_1=hv, c_3-a_4]
