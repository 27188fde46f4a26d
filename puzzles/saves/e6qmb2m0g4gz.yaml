format: 2
id: e6qmb2m0g4gz
variant: advanced
to_move: green
table: |
  . . .  .    .   .     .    .   .   . .
  . . .  .    .   .     .    .   .   . .
  . . .  .    Ghd Gu    .    .   .   . .
  . . .  .    Gdu Bhvd  .    .   .   . .
  . . Gv Ghvd Bhu Bhvdu Bd   .   .   . .
  . . .  Bhv  .   Ghvdu Ghv  Bvu .   . .
  . . Bh Bhdu .   Bdu   Gvdu .   .   . .
  . . .  .    .   .     .    .   Gvd . .
  . . .  .    .   .     .    .   .   . .
  . . .  .    .   .     .    .   .   . .
save_in: 3
solution: [i8-e6]
difficulty: 3
themes: [block, comeback, right-block, split, tempting-defence]
game: [a1=du, b2=hvdu, a_1=hd, c2=d, _a2=hvd, d3=vu, e4=hvdu, _a3=hv, e5=vd, a2=hu, _b2=v, _a4=hdu, c3=hv, _b4=h, b_1=u, b4=du, c4=vdu, b1=hvd, e4-b3]
