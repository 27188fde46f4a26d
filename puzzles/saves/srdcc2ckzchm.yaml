format: 2
id: srdcc2ckzchm
variant: advanced
to_move: green
table: |
  . . .   .    .     .    .     .  .   . .
  . . .   .    .     .    .     .  .   . .
  . . Ghd Gv   Gu    .    .     .  .   . .
  . . .   Ghvd Gvdu  .    .     .  .   . .
  . . .   Gdu  Bhvdu .    Bhvd  .  Ghv . .
  . . .   Bhv  Bvd   .    Ghvdu .  .   . .
  . . .   .    Bdu   Bd   Ghu   Bv .   . .
  . . .   .    .     Bhdu Bvu   .  .   . .
  . . .   .    .     .    .     .  .   . .
  . . .   .    .     .    .     .  .   . .
save_in: 3
solution: [i5-h9]
difficulty: 5
themes: [comeback, prevention, split, tempting-defence]
game: [a1=hvdu, _a_1=hvd, a2=vd, _a_2=v, b3=d, c2=hvdu, c1=hvd, c3=hu, d_1=hdu, e1=hv, c4=vu, _b_2=hd, d3=v, _a1=du, a3=du, a_2=u, _a2=hv, a_1=vdu, d_1-b4]
