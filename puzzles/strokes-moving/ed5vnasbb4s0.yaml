format: 1
id: ed5vnasbb4s0
variant: advanced
to_move: green
table: |
  . . .  .    .    .   .     .     . .
  . . .  .    .    .   .     .     . .
  . . .  .    .    Bhu .     .     . .
  . . Gv .    Bdu  Bu  Bhvdu Bh    . .
  . . .  Ghu  .    .   .     Ghvdu . .
  . . .  Gvdu Gvu  Gdu .     Bvu   . .
  . . Gd Bhvu Ghv  Bhv .     .     . .
  . . .  Ghvu Bvdu .   .     .     . .
  . . .  .    .    .   .     .     . .
  . . .  .    .    .   .     .     . .
win_in: 2
unique: strict
solution: [h5-d4, h6-g7, d5=vd]
difficulty: 3
themes: [gap, right-tile, split, stranding, turn]
game: [a1=hu, b_1=du, b2=vu, c_1=u, c2=du, d_1=hvdu, e1=hvdu, e2=vu, _a_1=v, a3=hvu, _a3=d, b4=vdu, b3=hv, e_1=h, a4=hvu, c_2=hu, a2=vdu, c3=hv]
