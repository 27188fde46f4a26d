format: 2
id: 8wj3ynktv36c
variant: advanced
to_move: blue
table: |
  . . .   .    .     .    .    . .
  . . .   .    .     .    .    . .
  . . .   .    Bu    Ghv  .    . .
  . . .   Gh   Ghvdu Bhvu Gvu  . .
  . . Bdu Ghvu Bhvdu Bhv  Bvdu . .
  . . .   Gd   Bvd   Ghu  .    . .
  . . .   .    Gdu   .    .    . .
  . . .   .    .     .    .    . .
  . . .   .    .     .    .    . .
save_in: 2
solution: [f7=h]
difficulty: 4
themes: [prevention, right-tile, tempting-defence]
game: [a1=hvu, b2=vd, b_1=hvdu, c_1=hvu, d_1=vu, d1=vdu, b3=du, b1=hvdu, a_1=h, b_2=u, c_2=hv, _a1=du, c2=hu, c1=hv, a2=d]
