format: 1
id: 2b4ps6phjm7v
variant: advanced
to_move: blue
table: |
  . . .   .   .    .    .     . .
  . . .   .   .    .    .     . .
  . . .   Gvd Gdu  Bdu  .     . .
  . . .   .   Bvdu Gvu  Ghvdu . .
  . . .   Bu  Bhvd Gvdu .     . .
  . . Ghv .   Ghvu Bv   Bhu   . .
  . . .   Bhv Bhd  Gu   .     . .
  . . .   .   Gv   .    .     . .
  . . .   .   .    .    .     . .
  . . .   .   .    .    .     . .
win_in: 2
unique: strict
solution: [h7=hvdu, f5-d6, e7=vu]
difficulty: 3
themes: [double-threat, fork, gap, last-tile, turn]
game: [a1=hvu, b1=v, b_1=vdu, a_2=vdu, a_3=du, _a2=hv, _b1=hv, a_1=hvd, c_2=hvdu, a2=hd, a3=v, b_3=du, _a_3=vd, c1=hu, b2=u, _a_1=u, b_2=vu]
