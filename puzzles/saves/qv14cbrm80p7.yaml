format: 2
id: qv14cbrm80p7
variant: advanced
to_move: green
table: |
  . . .  .     .    .     .   .  . .
  . . .  .     .    .     .   .  . .
  . . .  Ghvdu .    Bhvu  Gvu .  . .
  . . .  .     Bhdu Bhvdu Ghv Gu . .
  . . .  Ghu   Bdu  Gvdu  Bu  .  . .
  . . Gh Bhv   .    Bhu   .   .  . .
  . . .  .     Bh   .     .   .  . .
  . . .  .     .    .     .   .  . .
  . . .  .     .    .     .   .  . .
save_in: 2
solution: [f7=du]
difficulty: 4
themes: [prevention, right-tile, tempting-defence]
game: [a1=hvdu, b1=hv, _a1=hdu, _b2=hu, _b3=hv, _b_1=hvdu, b2=u, _c3=h, _a4=h, a2=vdu, _a2=du, c1=u, a_1=hvu, b_1=vu, a3=hu]
