format: 1
id: 2kath1v48asa
variant: advanced
to_move: blue
table: |
  . . .   .   .     .    .   .  . .
  . . .   .   .     .    .   .  . .
  . . Bh  .   .     .    .   .  . .
  . . .   Bdu .     .    .   .  . .
  . . Bvu .   Ghvdu Bvdu Gdu .  . .
  . . .   Bhu Bhvu  Ghdu Gv  Gd . .
  . . Gvd .   Bu    .    .   .  . .
  . . .   Ghd .     Bhv  .   .  . .
  . . .   .   Ghvd  .    .   .  . .
  . . .   .   .     .    .   .  . .
  . . .   .   .     .    .   .  . .
win_in: 2
unique: strict
solution: [f10=hvdu, g11=hv, f5-b6]
difficulty: 2
themes: [borrowed-line, counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=vdu, b1=du, _a2=hvu, c2=d, _a3=u, _a1=hvdu, a4=hv, _a5=hvd, _b_1=du, _b4=hd, _c_2=h, _c3=vd, _c1=vu, a2=hdu, _b2=hu, b2=v]
