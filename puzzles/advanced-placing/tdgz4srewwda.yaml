format: 1
id: tdgz4srewwda
variant: advanced
to_move: green
table: |
  . . .  .   .    .     .   .     . .
  . . .  .   .    .     .   .     . .
  . . .  Ghv .    .     .   .     . .
  . . .  Bdu Bhdu Ghvu  Bhu .     . .
  . . .  .   Bhvu Bhvdu .   Ghvdu . .
  . . Bh Gu  Gvu  Gdu   .   .     . .
  . . .  Bhv Ghdu .     .   .     . .
  . . .  Bvu .    .     .   .     . .
  . . .  .   .    .     .   .     . .
  . . .  .   .    .     .   .     . .
win_in: 2
unique: strict
solution: [g5=h, d5=d, i5=hu]
difficulty: 2
themes: [block-and-attack, broken-three, counter-threat, double-threat, missing-stroke, open-four]
game: [a1=du, a_1=hv, b2=hvu, a3=u, c2=hvdu, b4=hdu, a5=vu, c1=hvu, b1=hdu, b3=vu, a4=hv, c3=du, d1=hu, e2=hvdu, _a3=h]
