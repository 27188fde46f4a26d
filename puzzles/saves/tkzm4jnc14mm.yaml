format: 2
id: tkzm4jnc14mm
variant: advanced
to_move: green
table: |
  . . .    .   .   .   .     .     .    . .
  . . .    .   .   .   .     .     .    . .
  . . .    .   .   Bhv .     .     .    . .
  . . Ghvu Ghv Gu  .   Ghvdu Bhvdu .    . .
  . . .    Bdu Bhd Gh  Bh    Bvd   Bhvd . .
  . . .    .   Gvd .   Gvdu  .     Gvu  . .
  . . .    .   .   Bu  .     Bvdu  .    . .
  . . .    .   Gdu .   .     .     .    . .
  . . .    .   .   .   .     .     .    . .
  . . .    .   .   .   .     .     .    . .
save_in: 2
solution: [f5=v]
difficulty: 5
themes: [prevention, tempting-defence, turn]
game: [a1=hvu, b2=du, c3=vd, d4=u, e3=vdu, f2=vd, e1=hvdu, g2=hvd, c5=du, f4=vdu, b1=hv, f1=hvdu, g3=vu, e2=h, d2=h, d_1=hv, c1=u, c2=hd]
