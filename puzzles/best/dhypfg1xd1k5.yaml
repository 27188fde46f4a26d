format: 1
id: dhypfg1xd1k5
variant: advanced
to_move: green
table: |
  . . .   .  .     .    .    .     . .
  . . .   .  .     .    .    .     . .
  . . .   .  .     .    Gvu  Ghvdu . .
  . . .   .  .     .    Bhu  Bhd   . .
  . . Ghv .  Gvdu  Bu   .    .     . .
  . . .   Gv Bv    Gu   .    .     . .
  . . .   .  Bhvdu Bhvu .    .     . .
  . . .   .  .     Gvd  .    .     . .
  . . .   .  .     .    Bhdu .     . .
  . . .   .  .     .    .    .     . .
  . . .   .  .     .    .    .     . .
win_in: 3
unique: line
solution: [d8=du, e8=du, c9=hvu, b10=hv, h3-g5]
difficulty: 4
themes: [counter-threat, double-threat, kept-tile, last-tile, missing-stroke, open-four, open-three, right-tile, used-up-stroke, zugzwang]
game: [a1=vdu, b1=u, b2=u, c_1=hu, c_2=vu, a3=hvdu, b4=vd, c5=hdu, _a2=v, a2=v, _b1=hv, b3=hvu, d_2=hvdu, d_1=hd]
