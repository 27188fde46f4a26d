format: 1
id: qesqdb35vkmg
variant: advanced
to_move: green
table: |
  . . .   .  .    .     .   .    .     . .
  . . .   .  .    .     .   .    .     . .
  . . .   .  Gv   .     .   .    .     . .
  . . .   .  Bhvu Ghv   .   .    .     . .
  . . .   .  Bhu  .     .   Bhdu Ghvu  . .
  . . .   .  .    Bhv   Gdu .    Bhvdu . .
  . . .   .  Gu   Ghvdu Gvu .    .     . .
  . . .   Bu .    .     Gvd Bdu  Bv    . .
  . . Bvu .  .    .     .   Gvdu .     . .
  . . .   .  .    .     .   .    .     . .
  . . .   .  .    .     .   .    .     . .
win_in: 4
unique: line
solution: [e7-i10, d8-j11, g8-e8, c9-e7, i10-d9, j11-f5, e8=hu]
difficulty: 5
themes: [gap, kept-tile, quiet-key, right-tile, sacrifice, split, stranding, turn]
game: [a1=u, b_1=hv, c1=vu, a_2=hu, b_3=hv, d2=du, c_1=du, d_2=hdu, a_4=v, _a2=u, d3=vdu, _b3=vu, e_2=hvu, e2=v, b1=hvdu, a_3=hvu, c2=vd, e_1=hvdu]
