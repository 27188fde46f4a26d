format: 2
id: eat7fe1fjwps
variant: advanced
to_move: green
table: |
  . . .  .   .    .     .    .     . .
  . . .  .   .    .     .    .     . .
  . . .  .   .    Gh    Bh   Ghvdu . .
  . . .  .   .    Ghv   Gvu  .     . .
  . . .  .   .    Bhvd  Bvu  .     . .
  . . .  .   .    Bhv   Ghvu Bdu   . .
  . . Bu Bhu Ghdu Bhdu  Gdu  .     . .
  . . Gu .   Ghu  Bhvdu .    .     . .
  . . .  .   .    .     .    .     . .
  . . .  .   .    .     .    .     . .
save_in: 2
solution: [f4-f2]
difficulty: 5
themes: [prevention, tempting-defence]
game: [a1=hvu, a_1=vu, a2=du, _a3=hvdu, _b2=hdu, _c2=hu, _a_2=hv, _d2=u, _d3=u, _a2=hdu, a_2=vu, _a_1=hvd, _b3=hu, a_3=h, b_3=hvdu, b1=du, _a_3=h, _a1=hv]
