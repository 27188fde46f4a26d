format: 2
id: b7tr5efmbrt2
variant: advanced
to_move: blue
table: |
  . . .    .     .    .     .    .   . .
  . . .    .     .    .     .    .   . .
  . . Bvdu .     .    .     .    .   . .
  . . Bhd  Bd    Gd   .     Bhv  .   . .
  . . Gdu  Ghvdu Bhu  Bhvdu .    .   . .
  . . .    Gvd   .    .     Ghd  .   . .
  . . Bv   Ghvu  Bhvu Gh    Gvdu Ghv . .
  . . .    Bdu   .    .     .    .   . .
  . . .    .     .    .     .    .   . .
  . . .    .     .    .     .    .   . .
save_in: 2
solution: [e7-b7]
difficulty: 5
themes: [prevention, tempting-defence]
game: [a1=hvu, _a_1=vd, _b1=v, _b_2=du, _b_3=hd, b1=h, _b_4=vdu, c1=vdu, a_2=hu, d1=hv, b_2=hvdu, a_3=d, c_3=hv, _a1=hvu, _a_3=d, _a_2=hvdu, _a2=du, c_1=hd]
