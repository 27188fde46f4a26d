format: 1
id: m33nc5zbgwrj
variant: advanced
to_move: blue
table: |
  . . .     .     .    .    .   .  .  . .
  . . .     .     .    .    .   .  .  . .
  . . .     .     Gvu  .    .   .  .  . .
  . . .     .     Bhvu Gvdu Gvd .  .  . .
  . . .     Bdu   .    .    Ghv Gd .  . .
  . . Bvdu  Bhv   Ghvu .    Bd  .  Gh . .
  . . Gdu   Bhvdu Bhu  .    .   .  .  . .
  . . .     Bvu   .    .    .   .  .  . .
  . . Ghvdu Bh    .    .    .   .  .  . .
  . . .     .     .    .    .   .  .  . .
  . . .     .     .    .    .   .  .  . .
win_in: 3
unique: line
solution: [c6-d10, f4-e2, g6-e5, h5-b10, d9=v]
difficulty: 4
themes: [block-and-attack, counter-threat, double-move, forcing, gap, kept-tile, pinned-tile, right-tile, sacrifice, split, turn]
game: [a1=du, b2=hvu, b_1=hvu, c_1=vdu, b3=hu, d1=hv, a4=vu, d_1=vd, a5=h, b_2=vu, a3=hvdu, e1=d, d2=d, f2=h, _a2=vdu, _a5=hvdu, a2=hv, _a3=du]
