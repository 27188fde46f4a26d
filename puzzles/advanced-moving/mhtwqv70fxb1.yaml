format: 1
id: mhtwqv70fxb1
variant: advanced
to_move: green
table: |
  . . .   .    .     .   .     .    .    . .
  . . .   .    .     .   .     .    .    . .
  . . .   .    .     .   Bd    .    .    . .
  . . .   .    .     .   Bv    Gd   .    . .
  . . .   .    Bhvdu .   Gvu   Bhvu Ghv  . .
  . . .   Gvdu .     Bhu Ghvdu Ghvd Bvdu . .
  . . Bdu .    Gdu   Bhv .     Gvd  .    . .
  . . .   Gv   .     .   .     .    Bhd  . .
  . . .   .    .     .   .     .    .    . .
  . . .   .    .     .   .     .    .    . .
win_in: 3
unique: line
solution: [g6-i3, f6-g8, d6-f6, c7-i4, h4=u]
difficulty: 5
themes: [decoy, double-move, forcing, gap, kept-tile, pinned-tile, right-tile, sacrifice, turn]
game: [a1=hv, a2=vdu, _a_1=d, _b_2=d, _b1=vu, _c2=hu, _d3=du, _c3=hv, _e2=vdu, _f3=du, _a3=vd, a4=hd, _e4=v, _d1=hvdu, _a2=hvd, _a1=hvu, _b2=hvdu, _b_1=v]
