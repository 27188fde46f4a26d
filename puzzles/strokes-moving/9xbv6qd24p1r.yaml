format: 1
id: 9xbv6qd24p1r
variant: advanced
to_move: blue
table: |
  . . .    .  .   .     .    .     .    . .
  . . .    .  .   .     .    .     .    . .
  . . .    .  .   .     Gh   .     .    . .
  . . .    .  .   Gdu   Ghu  .     .    . .
  . . Gd   .  .   Gvu   Bhv  Bhdu  Ghvu . .
  . . Gvdu .  Bhu Ghv   Bhvu .     Bvu  . .
  . . .    Bv .   .     Bdu  Bhvdu .    . .
  . . .    .  .   Ghvdu Bu   .     .    . .
  . . .    .  .   .     .    .     .    . .
  . . .    .  .   .     .    .     .    . .
win_in: 3
unique: line
solution: [d7-j5, c5-d7, e6-k5, d7-h6, j5=h]
difficulty: 5
themes: [gap, quiet-key, right-tile, split, stranding, turn]
game: [a1=hu, b1=hv, c2=du, b_1=vu, d2=hvdu, b_2=du, e1=vu, c_3=h, _a2=v, _b1=vdu, d_1=hdu, _b_1=d, c3=u, e_1=hvu, c_1=hv, c_2=hu, c1=hvu, b3=hvdu]
