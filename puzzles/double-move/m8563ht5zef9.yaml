format: 1
id: m8563ht5zef9
variant: advanced
to_move: blue
table: |
  . . .    .     .    .     .    . .
  . . .    .     .    .     .    . .
  . . .    Bhv   Bhvu Ghvdu .    . .
  . . Bhd  Bhvdu Ghd  Gv    Bvdu . .
  . . Gvdu Gdu   Bv   Bdu   .    . .
  . . Bu   Ghv   .    .     Gd   . .
  . . .    Ghvd  .    .     .    . .
  . . .    .     .    .     .    . .
  . . .    .     .    .     .    . .
win_in: 3
unique: line
solution: [c2=hu, b6=vd, d3-b4, c2-a4]
difficulty: 4
themes: [double-move, extra-move, last-tile, quiet-key, right-tile, split]
game: [a1=hd, a2=vdu, a3=u, b4=hvd, b1=hvdu, c1=hd, b_1=hv, d_1=hvdu, d2=du, e3=d, c2=v, b2=du, e1=vdu, b3=hv, c_1=hvu, d1=v]
