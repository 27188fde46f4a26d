format: 1
id: x4qent5xfxp7
variant: advanced
to_move: blue
table: |
  . . .    .   .     .     .    .  . .
  . . .    .   .     .     .    .  . .
  . . .    Bv  .     .     .    .  . .
  . . Ghvu .   Gdu   Ghu   Bhvu .  . .
  . . .    Ghd Bdu   Gvdu  .    .  . .
  . . .    Bvu Ghv   .     Bhv  Bu . .
  . . Bvd  .   Ghvdu Bhvdu Gh   Gd . .
  . . .    .   .     .     .    .  . .
  . . .    .   .     Bhdu  .    .  . .
  . . .    .   .     .     .    .  . .
  . . .    .   .     .     .    .  . .
win_in: 3
unique: line
solution: [f9-b8, f4-b3, g4-a9, b3-f6, c7=hu]
difficulty: 4
themes: [comeback, double-move, forcing, gap, split, turn]
game: [a1=vu, b2=hvdu, c3=u, d2=h, c4=hdu, e2=d, d1=hv, c_1=vdu, c2=hvdu, a_1=hd, d_2=hvu, _a_2=hvu, _a2=vd, c_2=hu, b_1=du, b1=hv, a_3=v, b_2=du, c3-e1]
