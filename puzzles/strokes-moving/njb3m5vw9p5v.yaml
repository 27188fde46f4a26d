format: 1
id: njb3m5vw9p5v
variant: advanced
to_move: green
table: |
  . . .   .   .    .     .    .     . .
  . . .   .   .    .     .    .     . .
  . . .   .   Ghv  Ghvdu Gu   Bhvdu . .
  . . .   Bhv Bh   .     Gdu  .     . .
  . . Ghu .   Gvu  Gh    Ghvu .     . .
  . . .   Bdu Bhvu Bvu   .    .     . .
  . . .   .   Gvdu .     Bhu  .     . .
  . . .   .   Bu   Bvdu  .    .     . .
  . . .   .   .    .     .    .     . .
  . . .   .   .    .     .    .     . .
win_in: 2
unique: strict
solution: [e3-d5, f6-g9, e5=hd]
difficulty: 3
themes: [gap, turn]
game: [a1=hu, b_1=hv, c_2=hv, b2=du, d_2=hvdu, c2=hvu, c3=vdu, c4=u, e_1=du, c_1=h, d1=h, d2=vu, c1=vu, e3=hu, e1=hvu, f_2=hvdu, e_2=u, d4=vdu]
