format: 1
id: sp9pfw94egq3
variant: advanced
to_move: blue
table: |
  . . .    .    .    .  .     .     .   .   . .
  . . .    .    .    .  .     .     .   .   . .
  . . .    .    .    .  Ghdu  Bdu   Bhv Gdu . .
  . . .    .    .    Bu Bhvdu Gvu   Bhu .   . .
  . . Gh   .    Gu   Bv .     Ghvdu .   .   . .
  . . Ghvd Bhvd .    .  .     .     .   .   . .
  . . .    Ghv  Bhdu .  .     .     .   .   . .
  . . .    .    .    .  .     .     .   .   . .
  . . .    .    .    .  .     .     .   .   . .
win_in: 2
unique: strict
solution: [c7=vu, g6=vd, d6=hvu]
difficulty: 3
themes: [gap, last-tile, right-tile, turn]
game: [a1=du, _a1=hdu, _b2=u, _c3=u, _d4=hvd, _d5=hv, b1=hv, _e4=hvd, b2=hu, c1=du, _c5=hdu, a3=hvdu, _b3=v, _e3=h, _a2=hvdu, a2=vu]
