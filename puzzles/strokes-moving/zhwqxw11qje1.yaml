format: 1
id: zhwqxw11qje1
variant: advanced
to_move: blue
table: |
  . . .   .     .    .    .     .   . .
  . . .   .     .    .    .     .   . .
  . . .   Bhvdu .    .    .     .   . .
  . . Ghd .     .    Ghvu Bhvu  .   . .
  . . .   Gv    Bd   Bhu  Ghvdu Gu  . .
  . . .   .     Ghv  Bvu  Bdu   Gvd . .
  . . .   .     Bvdu Bv   Gdu   .   . .
  . . .   .     Bhv  .    .     .   . .
  . . .   .     .    Gvdu .     .   . .
  . . .   .     .    .    .     .   . .
  . . .   .     .    .    .     .   . .
win_in: 2
unique: strict
solution: [e8-f3, f9-e4, f5=vd]
difficulty: 4
themes: [gap, kept-tile, right-tile, sacrifice, split, stranding, turn]
game: [a1=d, _a1=v, b2=vu, _b_1=hd, _a_2=hvdu, a2=hv, b3=v, c1=hvdu, a4=hv, c3=du, c2=du, d1=u, a3=vdu, b5=vdu, b1=hu, b_1=hvu, c_1=hvu, d2=vd]
