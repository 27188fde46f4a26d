format: 1
id: 5ja8z61zsbp5
variant: advanced
to_move: blue
table: |
  . . .  .   .    .    .     . .
  . . .  .   .    .    .     . .
  . . Gh .   Bhd  .    .     . .
  . . Bv Gvd Ghv  Ghd  Bd    . .
  . . .  Bdu .    .    Ghvdu . .
  . . .  .   Bhv  Bhu  .     . .
  . . .  .   Gvdu Bhvd Bhvdu . .
  . . .  .   Gu   .    Ghvu  . .
  . . .  .   .    .    .     . .
  . . .  .   .    .    .     . .
win_in: 2
unique: strict
solution: [e5=vdu, g6=du, e3=vu]
difficulty: 3
themes: [last-tile, missing-stroke, right-tile, turn]
game: [a1=du, b_1=hv, b2=hv, c_1=hd, c3=hvd, d4=hvu, c2=hu, b3=vdu, d_1=d, b4=u, _a_1=v, _a_2=h, d3=hvdu, d1=hvdu, b_2=hd, a_1=vd]
