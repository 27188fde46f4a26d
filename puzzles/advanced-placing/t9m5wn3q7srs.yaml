format: 1
id: t9m5wn3q7srs
variant: advanced
to_move: green
table: |
  . . .    .     .    .     .   . .
  . . .    .     .    .     .   . .
  . . .    Gdu   .    Ghu   Bhv . .
  . . Bv   Bhvdu Bhvd Ghv   Gv  . .
  . . Bvdu Ghvd  Ghd  Ghvdu Bvu . .
  . . .    .     Bdu  .     Bhu . .
  . . .    .     .    Gd    .   . .
  . . .    .     .    .     .   . .
  . . .    .     .    .     .   . .
win_in: 2
unique: strict
solution: [h4=hdu, c2=u, g4=h]
difficulty: 3
themes: [gap, last-tile, missing-stroke, right-tile, turn]
game: [a1=d, _a_1=du, a_2=hvdu, b_2=vu, _a_2=hd, _a_3=hvd, a_4=hu, _b_3=hvdu, _b_2=hvd, b_1=hu, a_3=hv, _c_2=vdu, _b_4=du, _c_3=v, b_3=v, b_4=hv]
