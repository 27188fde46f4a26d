format: 1
id: wkjks387vexd
variant: advanced
to_move: blue
table: |
  . . .   .    .    .     .    .  .     . .
  . . .   .    .    .     .    .  .     . .
  . . .   .    .    .     Bv   .  .     . .
  . . .   Gvu  .    .     Bhv  .  .     . .
  . . .   Bvd  Gdu  Ghvdu Bu   .  Bhvdu . .
  . . Bhd Ghvu Bdu  .     .    Gu .     . .
  . . Gv  Ghu  Bhvu Ghdu  Bvdu .  .     . .
  . . .   .    .    Ghv   .    .  .     . .
  . . .   .    .    .     .    .  .     . .
  . . .   .    .    .     .    .  .     . .
win_in: 2
unique: strict
solution: [g4-d3, g3-d2]
difficulty: 2
themes: [double-move, extra-move, split]
game: [a1=vd, b1=du, _a2=hd, c1=hvdu, d1=u, a3=hu, d_1=hv, e2=u, b3=hvu, c4=hv, f1=hvdu, c3=hdu, d_2=v, a_1=vu, d3=vdu, _a3=v, b2=du, a2=hvu]
