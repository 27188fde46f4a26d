format: 1
id: 85qwm3egzdqq
variant: advanced
to_move: green
table: |
  . . .   .    .    .     .    . .
  . . .   .    .    .     .    . .
  . . .   .    .    Bhvdu .    . .
  . . .   Ghd  Bd   Bhvd  Ghdu . .
  . . .   .    Bhdu Bdu   .    . .
  . . Bhv Ghvu Bvu  Gvd   .    . .
  . . Bhu Ghv  Bh   .     .    . .
  . . .   Gv   Gu   .     .    . .
  . . .   Gdu  .    .     .    . .
  . . .   .    .    .     .    . .
  . . .   .    .    .     .    . .
win_in: 2
unique: strict
solution: [d5=hvdu, e6-g7, d4=vu]
difficulty: 3
themes: [last-tile, turn]
game: [a1=hvd, b1=hdu, a2=du, a3=vd, _a4=h, _b5=v, a_1=hvdu, _b6=du, _a1=d, _b1=hd, _a3=vu, _a5=u, _c4=hu, _b3=hvu, _a2=hdu, _b4=hv, _c3=hv]
