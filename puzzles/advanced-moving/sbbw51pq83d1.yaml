format: 1
id: sbbw51pq83d1
variant: advanced
to_move: green
table: |
  . . .   .   .    .     .    .     .    . .
  . . .   .   .    .     .    .     .    . .
  . . .   .   Gdu  .     .    Gvu   .    . .
  . . .   .   Gu   Ghvu  Bvdu Gv    Gvdu . .
  . . .   Bvu .    Bhvdu Ghv  Ghvdu .    . .
  . . Bdu Ghu Bhvd Bv    Bu   Bhu   .    . .
  . . .   .   .    .     Bhv  .     .    . .
  . . .   .   .    .     .    .     .    . .
  . . .   .   .    .     .    .     .    . .
win_in: 3
unique: line
solution: [f4-j4, g6-i3, e4-i2, e3-j1]
difficulty: 5
themes: [double-move, extra-move, kept-tile, quiet-key, right-tile, sacrifice, split]
game: [a1=hvdu, a2=hu, b_1=vdu, _a3=hv, a_1=v, _b2=v, a_2=vu, _b1=hvdu, _c_1=u, _d1=vu, _b_1=hvu, _e2=du, _c_2=du, _c2=hvd, _a1=hv, _a2=u, _d2=hu, _a_1=vdu]
