format: 2
id: negsn0cq81wj
variant: advanced
to_move: green
table: |
  . . .    .     .    .     .   . .
  . . .    .     .    .     .   . .
  . . .    .     .    Gvd   .   . .
  . . .    Gd    Bdu  Gdu   .   . .
  . . .    Bu    Bvdu .     .   . .
  . . Gvdu Bhvdu Bhv  Ghvdu .   . .
  . . Bhvd .     Ghv  Bh    Gvu . .
  . . .    .     Bhu  Ghvu  Bhd . .
  . . .    .     .    .     .   . .
  . . .    .     .    .     .   . .
save_in: 3
solution: [b6=h]
difficulty: 5
themes: [counterattack, right-tile, tempting-defence]
game: [a1=hv, a2=hv, _a_1=u, b3=hvu, a_1=vdu, c2=vu, _a1=hvdu, b_2=du, c3=hd, b_3=vd, _b2=hvd, _a_2=d, a3=hu, _b1=vdu, b2=h, b1=hvdu, a_2=du]
