format: 1
id: 3qfd07772ghk
variant: advanced
to_move: green
table: |
  . . .    .     .    .     .  . .
  . . .    .     .    .     .  . .
  . . .    .     .    Gu    .  . .
  . . .    .     .    Bvdu  .  . .
  . . .    Bhvdu Ghvd Ghvdu Gv . .
  . . .    .     Bvu  Bv    Bd . .
  . . Gvdu Bhu   Ghv  Bhvd  .  . .
  . . Bhv  .     .    Ghd   .  . .
  . . .    .     .    .     .  . .
  . . .    .     .    .     .  . .
win_in: 4
unique: line
solution: [g4=vd, e8=du, h3=du, d7-c5, c7-b5, c8-d6, g5=h]
difficulty: 4
themes: [block-and-attack, counter-threat, double-threat, fork, helping-tile, last-tile, quiet-key, split, turn]
game: [a1=hu, b1=hv, c_1=v, c2=hd, c1=hvd, _a1=vdu, d_1=d, b_2=hvd, c_3=vdu, c_4=u, _a2=hv, c_2=hvdu, b_1=vu, d_2=v, a_2=hvdu]
