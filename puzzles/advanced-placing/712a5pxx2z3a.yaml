format: 1
id: 712a5pxx2z3a
variant: advanced
to_move: green
table: |
  . . .  .    .   .    .     . .
  . . .  .    .   .    .     . .
  . . .  Bhd  Ghv Bhvd .     . .
  . . .  Gd   Bdu Bhdu Bhvdu . .
  . . .  Gv   Gdu Gvdu Gvd   . .
  . . .  Ghvu Gvu Bhu  .     . .
  . . Bv Bhv  .   .    .     . .
  . . .  .    .   .    .     . .
  . . .  .    .   .    .     . .
win_in: 2
unique: strict
solution: [c3=hvdu, g3=d, d6-b3]
difficulty: 2
themes: [counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=vu, _a2=hv, b_1=vdu, a_2=du, _a_2=d, _b2=v, a_3=hv, _a_3=hd, _a_1=v, b_2=hdu, c_1=vd, c_2=hvdu, a_1=du, b1=hu, _a1=hvu, b_3=hvd]
