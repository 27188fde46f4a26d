format: 1
id: by7qgct71agq
variant: advanced
to_move: green
table: |
  . . .   .    .    .    .     . .
  . . .   .    .    .    .     . .
  . . Bdu .    Bhvd .    .     . .
  . . Gv  Bhu  .    Bu   Ghvdu . .
  . . Ghv Bv   .    Bvdu Bvu   . .
  . . Gvd .    Gdu  .    Bhv   . .
  . . .   Ghvd .    Gu   .     . .
  . . .   .    Gvu  .    .     . .
  . . .   .    .    .    .     . .
  . . .   .    .    .    .     . .
win_in: 2
unique: strict
solution: [c8=hdu, f6=hvdu, d7=hvu]
difficulty: 3
themes: [gap, last-tile, turn]
game: [a1=du, _a_1=v, b2=u, _a_2=hu, a3=vu, _b_3=du, _b_1=hv, b_1=vdu, _a2=hvd, c_1=vu, c_2=hvdu, c1=hv, _b_2=v, a_3=hvd, _b1=vd, b_2=u]
