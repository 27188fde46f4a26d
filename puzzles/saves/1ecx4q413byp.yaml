format: 2
id: 1ecx4q413byp
variant: advanced
to_move: blue
table: |
  . . .   .     .     .   . .
  . . .   .     .     .   . .
  . . .   Ghvdu .     .   . .
  . . .   .     Gvdu  .   . .
  . . Gv  Ghv   Bhv   Bhd . .
  . . Gd  Bhvd  Gvu   .   . .
  . . .   Bu    Gdu   .   . .
  . . Bhu Ghvd  .     Bdu . .
  . . .   .     Bhvdu .   . .
  . . .   .     .     .   . .
  . . .   .     .     .   . .
save_in: 2
solution: [b5=v]
difficulty: 4
themes: [prevention, right-tile, tempting-defence]
game: [a1=hv, a2=hvd, b_1=vdu, a3=u, a4=hvd, _a4=hu, b3=du, c4=du, _a1=v, c1=hd, a_2=hvdu, b5=hvdu, b2=vu, b1=hv, _a2=d]
