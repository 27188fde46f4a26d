format: 1
id: pbc3rgmjv0jz
variant: advanced
to_move: green
table: |
  . . .   .   .   .    .     .    .   . .
  . . .   .   .   .    .     .    .   . .
  . . .   .   .   Bvdu Gv    Bvu  .   . .
  . . .   .   .   Ghvd Ghvdu Bhvu .   . .
  . . .   Gd  .   .    Bhvdu Gvdu Bhv . .
  . . Bdu .   Ghv .    Ghu   Ghd  .   . .
  . . .   Bvd Bv  Bu   .     .    .   . .
  . . .   .   .   Gdu  .     .    .   . .
  . . .   .   .   .    .     .    .   . .
  . . .   .   .   .    .     .    .   . .
win_in: 2
unique: strict
solution: [g6-i4, f7-e4, h6-j4]
difficulty: 2
themes: [counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=hv, b2=u, c1=hu, a2=v, d1=hd, e_1=hv, b3=du, d_2=hvu, c_3=v, d_3=vu, _a_1=d, _a2=vd, c_2=hvdu, c_1=hvdu, b_2=hvd, b_3=vdu, d_1=vdu, _b1=du]
