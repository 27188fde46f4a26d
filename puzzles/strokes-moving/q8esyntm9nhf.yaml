format: 1
id: q8esyntm9nhf
variant: advanced
to_move: green
table: |
  . . .    .   .     .    .     .    . .
  . . .    .   .     .    .     .    . .
  . . .    .   .     Bd   .     .    . .
  . . .    .   Ghu   Ghv  Bhvdu .    . .
  . . .    Bhu Ghvdu Gdu  Gv    .    . .
  . . Bvdu .   Bhd   Bhvu Ghd   Bdu  . .
  . . .    Gd  .     Bh   Bhv   Gvdu . .
  . . Ghvu .   .     .    .     .    . .
  . . .    .   .     .    .     .    . .
  . . .    .   .     .    .     .    . .
win_in: 2
unique: strict
solution: [e5-d3, g4-e5, e4=vd]
difficulty: 3
themes: [gap, right-tile, turn]
game: [a1=du, _a2=hd, _b3=d, a2=hvu, _c4=hvu, b3=hv, b1=v, b_1=hvdu, c3=vdu, c2=du, a_1=hv, _c2=vdu, b2=hd, _b1=hu, _a1=hvdu, a3=h, _a_1=hu, a_2=d]
