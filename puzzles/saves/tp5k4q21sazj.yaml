format: 2
id: tp5k4q21sazj
variant: advanced
to_move: green
table: |
  . . .   .    .     .     .  . .
  . . .   .    .     .     .  . .
  . . .   Bhu  .     Bdu   Bu . .
  . . Bhv Bhvd Ghdu  Gvu   .  . .
  . . Bv  Bvu  Gd    Bhvdu .  . .
  . . Gv  Ghvd Ghvdu Ghv   .  . .
  . . .   Ghu  Bhdu  .     .  . .
  . . .   .    .     .     .  . .
  . . .   .    .     .     .  . .
save_in: 3
solution: [d2=du]
difficulty: 5
themes: [prevention, tempting-defence]
game: [a1=hdu, b_1=hv, b_2=hvdu, b_3=vu, c_4=u, _a_1=hvd, b_4=du, _a1=hu, _a_2=vu, a_3=hdu, _a_4=hu, a_1=hvdu, _b_2=v, a_2=d, _b_3=hv, _b_1=v, _a_3=hvd]
