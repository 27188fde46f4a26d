format: 1
id: ddd8nb19v296
variant: advanced
to_move: blue
table: |
  . . .    .    .     .     .   . .
  . . .    .    .     .     .   . .
  . . .    Gvu  Bvd   Gd    .   . .
  . . .    Bhvd Bv    .     .   . .
  . . .    .    Bdu   Gv    .   . .
  . . .    Bvdu Bhv   Ghv   Gdu . .
  . . Gvdu .    Ghvd  .     Bd  . .
  . . .    .    Ghvdu .     .   . .
  . . .    .    .     Bhvdu .   . .
  . . .    .    .     .     .   . .
  . . .    .    .     .     .   . .
win_in: 3
unique: line
solution: [g10=vu, f10=hu, f9-d5, f10-d2, g10-d7]
difficulty: 4
themes: [broken-three, counter-threat, double-move, double-threat, last-tile, open-four, quiet-key, right-tile, split, stranding]
game: [a1=vdu, b2=hvd, b_1=du, b3=hvdu, a_2=hvd, _a2=vdu, b_3=vd, c_3=d, b1=hv, c1=hv, c4=hvdu, d1=du, d2=d, a_3=vu, b_2=v, c_1=v]
