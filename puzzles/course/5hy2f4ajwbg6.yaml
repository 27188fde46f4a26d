format: 1
id: 5hy2f4ajwbg6
variant: advanced
to_move: green
table: |
  . . .  .    .   .     .    .     . .
  . . .  .    .   .     .    .     . .
  . . .  .    .   .     Bhvd Ghvdu . .
  . . .  .    .   .     Bvu  Bh    . .
  . . .  .    Bhv .     Bhu  Ghvd  . .
  . . .  .    .   Gu    .    .     . .
  . . .  Bhdu .   Bhvdu .    .     . .
  . . Gh Gdu  Ghv .     .    .     . .
  . . .  .    .   .     .    .     . .
  . . .  .    .   .     .    .     . .
win_in: 2
unique: strict
solution: [f5=hd, d5=u, i5=hdu]
difficulty: 1
themes: [broken-three, double-threat, missing-stroke, open-four]
game: [a1=h, a_1=hvdu, _a2=hu, _b3=u, _b4=hvdu, _c5=hv, _d4=hdu, _d5=du, _a_1=hvd, _e5=h, _c2=hv, a2=hvd, _a1=vu]
