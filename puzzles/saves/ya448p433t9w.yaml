format: 2
id: ya448p433t9w
variant: advanced
to_move: blue
table: |
  . . .     .    .   .     .    .    .   . .
  . . .     .    .   .     .    .    .   . .
  . . Bhvdu .    .   Bhvu  .    .    .   . .
  . . .     Ghv  Bv  Ghd   Bdu  .    .   . .
  . . .     Ghvd Gvd Gh    Bhd  Ghdu Gu  . .
  . . .     .    Gdu Ghvdu Bvdu .    Bhv . .
  . . .     .    .   Bu    .    .    .   . .
  . . .     .    Bvd .     .    .    .   . .
  . . .     .    .   .     .    .    .   . .
  . . .     .    .   .     .    .    .   . .
save_in: 2
solution: [g5=vu]
difficulty: 5
themes: [prevention, tempting-defence, turn]
game: [a1=vdu, _a_1=h, _b_2=v, _c_1=hvd, _a2=u, b_1=hdu, c1=hv, _a1=hvdu, _b3=vd, _b_1=vd, a_1=hd, _c_2=hv, _d_3=hvdu, c_1=u, _a_3=hvu, _a_2=hd, a_2=du, _b1=du]
