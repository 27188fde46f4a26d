format: 1
id: x8rnvnyfterq
variant: advanced
to_move: green
table: |
  . . .   .    .   .    .     .    . .
  . . .   .    .   .    .     .    . .
  . . .   .    .   .    Bhvdu .    . .
  . . .   .    .   Gd   Bv    .    . .
  . . Bdu Ghvu .   Bhvu Ghvdu Gv   . .
  . . .   Gvdu Bhu Bhv  Ghu   Bvdu . .
  . . .   Gdu  .   Ghv  Bvu   Bu   . .
  . . .   .    .   .    .     .    . .
  . . .   .    .   .    .     .    . .
win_in: 2
unique: strict
solution: [e5=hd, f5-i7, g6=vd]
difficulty: 3
themes: [borrowed-line, double-threat, fork, gap, last-tile, right-tile, turn]
game: [a1=v, b2=v, _a2=hvu, a2=hvdu, _b3=hu, _c3=vdu, a_1=hvdu, _c2=hvu, _d2=du, a3=hu, a4=vu, _a1=d, _a3=hv, _c4=du, b4=u, _a4=hv, b3=vdu]
