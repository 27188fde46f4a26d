format: 2
id: 0jwj4m0mmysw
variant: advanced
to_move: green
table: |
  . . .   .    .    .   .     . .
  . . .   .    .    .   .     . .
  . . .   .    .    .   Bdu   . .
  . . .   .    .    .   Ghvdu . .
  . . .   .    Gv   .   Bv    . .
  . . .   .    Gu   Gdu Ghv   . .
  . . .   Gvdu Bvu  .   Bhvdu . .
  . . .   Gvu  .    Bu  Bhdu  . .
  . . Bhv Ghu  Ghvd Bvd Bhvd  . .
  . . .   .    .    .   .     . .
  . . .   .    .    .   .     . .
save_in: 2
solution: [g4-b9]
difficulty: 2
themes: [counterattack, sacrifice, split, stranding, tempting-defence]
game: [a1=u, a2=vu, _a2=vdu, b3=u, a4=hvd, c2=hvdu, _a4=hu, c3=hdu, a_1=v, _b4=hv, b1=du, c_1=v, c_2=hvdu, c_3=du, c1=hv, b4=vd, _a3=vu, c4=hvd]
