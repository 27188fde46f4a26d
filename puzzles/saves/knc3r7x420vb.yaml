format: 2
id: knc3r7x420vb
variant: advanced
to_move: blue
table: |
  . . .  .   .     .     .   .   . .
  . . .  .   .     .     .   .   . .
  . . .  .   Bd    .     .   .   . .
  . . Bh .   Ghv   Gvd   Ghd Bhd . .
  . . .  Gdu Bhvd  Ghvdu Bdu .   . .
  . . .  Bhv Bhvdu Bhu   Gv  .   . .
  . . .  Gu  Ghdu  Ghvd  .   .   . .
  . . .  .   .     .     .   .   . .
  . . .  .   .     .     .   .   . .
save_in: 2
solution: [d4=vdu]
difficulty: 4
themes: [prevention, tempting-defence]
game: [a1=hv, a2=hvd, _a2=du, a3=hvdu, _a4=u, b3=hu, b4=hvd, c2=du, c1=hd, d1=hd, c3=v, _b1=h, a4=hdu, a_1=d, b2=hvdu, _a3=hv, b1=vd]
