format: 1
id: pq72xja4sxem
variant: advanced
to_move: green
table: |
  . . .     .   .    .    .     . .
  . . .     .   .    .    .     . .
  . . .     Gdu Bvu  Ghvd Gh    . .
  . . Ghv   Bhv Gvdu Bdu  Bhvdu . .
  . . Bhvd  Gvu Bu   Bvd  .     . .
  . . Ghu   .   Bvdu .    .     . .
  . . .     Gu  Bh   .    .     . .
  . . Ghvdu .   .    .    .     . .
  . . .     .   .    .    .     . .
  . . .     .   .    .    .     . .
win_in: 2
unique: strict
solution: [c8-g2, f5-h3, f3=hvu]
difficulty: 3
themes: [gap, pinned-tile, right-tile, sacrifice, turn]
game: [a1=hu, a_1=hvd, b_1=vu, c1=vdu, c_2=vdu, c_3=vu, d_3=hvd, c_1=u, b_3=du, d_1=vd, a_2=hv, d_2=du, e_3=h, e_2=hvdu, b2=u, b_2=hv, a3=hvdu, c2=h]
