format: 1
id: sv9j5d9bxme7
variant: advanced
to_move: green
table: |
  . . .     .   .   .    .     .    .   . .
  . . .     .   .   .    .     .    .   . .
  . . Gv    .   .   .    .     .    .   . .
  . . Bhvd  Bdu .   .    .     .    .   . .
  . . Gdu   Ghv .   .    .     .    .   . .
  . . Bhvdu Bhu Ghd .    .     .    .   . .
  . . .     Gvd .   Gd   .     .    .   . .
  . . .     .   .   .    .     .    .   . .
  . . .     .   Bu  .    Ghvu  Bvdu .   . .
  . . .     .   .   Gvdu Ghvdu Bvu  Bhv . .
  . . .     .   .   .    Bv    .    .   . .
  . . .     .   .   .    .     .    .   . .
  . . .     .   .   .    .     .    .   . .
win_in: 2
unique: strict
solution: [f10-g8, e9-g12, d7-g7]
difficulty: 2
themes: [comeback, counter-threat, double-threat, open-four, split]
game: [a1=hu, a2=vd, a3=vu, _a_1=du, b4=u, c5=vdu, a_2=du, d4=hvu, e4=vdu, d5=hvdu, _a1=hvdu, _a_3=v, _a_2=hvd, b1=hd, f5=hv, c2=d, d6=v, a_1=hv, a3-e5]
