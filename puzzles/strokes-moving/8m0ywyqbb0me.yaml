format: 1
id: 8m0ywyqbb0me
variant: advanced
to_move: green
table: |
  . . .  .    .     .     .   . .
  . . .  .    .     .     .   . .
  . . .  .    Gdu   .     .   . .
  . . .  Bhu  Ghv   Bvdu  .   . .
  . . Gu Ghvd .     .     .   . .
  . . Gv Bhv  Bhvdu Bd    Bdu . .
  . . .  Gvd  Bh    Bvu   Gvu . .
  . . .  Ghdu .     Ghvdu .   . .
  . . .  .    .     Bhvu  .   . .
  . . .  .    .     .     .   . .
  . . .  .    .     .     .   . .
win_in: 2
unique: strict
solution: [f8-d9, f9-e5, d8=vdu]
difficulty: 3
themes: [gap, right-tile, sacrifice, split, stranding, turn]
game: [a1=v, b1=hv, b_1=hvd, c2=h, b3=hdu, d2=vu, e2=vu, d1=d, c_2=hv, d_2=vdu, d3=hvdu, d4=hvu, b2=vd, b_2=hu, a_1=u, c1=hvdu, c_3=du, e1=du]
