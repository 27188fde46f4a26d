format: 1
id: hqryh7eybc8f
variant: advanced
to_move: green
table: |
  . . .   .   .    .     .    .    . .
  . . .   .   .    .     .    .    . .
  . . .   .   .    .     Bvdu .    . .
  . . Bhv Bhu Gvd  Ghvdu Bu   Bhvd . .
  . . .   Gd  Bdu  Gvdu  .    Gv   . .
  . . .   .   Gdu  Bhvdu .    Ghv  . .
  . . .   Bh  Ghvu Ghd   Bvu  .    . .
  . . .   .   .    .     .    .    . .
  . . .   .   .    .     .    .    . .
win_in: 3
unique: line
solution: [e7-f8, f6-i3, e6-h2, d7-i1, f8-d6]
difficulty: 4
themes: [counter-threat, double-move, double-threat, forcing, open-four, right-tile, sacrifice, split, stranding]
game: [a1=hv, _a2=vu, a_1=v, _a_2=u, _b_1=vdu, _c_1=du, _c1=du, _d_2=hu, _c2=hvu, a_2=hvd, _d_1=d, _d2=h, _c_2=vd, _e_2=hv, _b_2=hvdu, _a_3=vdu, _b2=hd, _b1=hvdu]
