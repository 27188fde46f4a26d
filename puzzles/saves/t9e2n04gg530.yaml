format: 2
id: t9e2n04gg530
variant: advanced
to_move: green
table: |
  . . .  . .   .    .     .     .   . .
  . . .  . .   .    .     .     .   . .
  . . Gv . .   Ghdu .     .     Bdu . .
  . . .  . Bvu .    Bhv   Gdu   .   . .
  . . .  . .   Bvdu Bhvdu Ghvu  Bh  . .
  . . .  . .   Gvd  Bhvd  Ghvdu .   . .
  . . .  . .   .    Gu    Bvd   Bd  . .
  . . .  . .   .    .     Ghd   Ghv . .
  . . .  . .   .    .     .     .   . .
  . . .  . .   .    .     .     .   . .
save_in: 3
solution: [c3-h9]
difficulty: 5
themes: [comeback, counterattack, split, tempting-defence]
game: [a1=hvdu, b2=hvdu, _a1=vdu, a3=u, _b_1=vu, _a_2=hdu, c3=d, b4=hd, b3=vd, b1=hvu, a2=hvd, b_1=du, _c_2=h, _d_2=v, a_1=hv, _a2=vd, c_2=du, c4=hv, _c_2-c1]
