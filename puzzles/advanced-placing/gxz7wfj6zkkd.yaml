format: 1
id: gxz7wfj6zkkd
variant: advanced
to_move: green
table: |
  . . .     .    .     .   .    . .
  . . .     .    .     .   .    . .
  . . .     .    Gd    .   .    . .
  . . Gvd   Bdu  Bvu   Bhu .    . .
  . . Bhvdu Gdu  Gvu   Bhv Gv   . .
  . . Bv    Bvdu Ghvdu Ghv .    . .
  . . .     Bhvu .     .   Ghvu . .
  . . .     .    .     .   .    . .
  . . .     .    .     .   .    . .
win_in: 2
unique: strict
solution: [c3=vdu, c7=d, e5-c2]
difficulty: 2
themes: [counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=vu, _a_1=du, b2=hv, _b1=hvdu, c3=hvu, b_1=hu, a_2=d, _b2=v, a2=hvdu, b1=hv, _b_1=vd, a_1=vu, _a1=du, _a2=vdu, c1=v, _a3=hvu]
