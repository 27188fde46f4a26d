format: 1
id: 7dq00hrwbk2h
variant: advanced
to_move: green
table: |
  . . .     .     .   .    .    . .
  . . .     .     .   .    .    . .
  . . Bhv   .     .   .    .    . .
  . . .     Ghdu  .   .    .    . .
  . . Ghvdu .     .   .    .    . .
  . . Ghv   .     .   Bdu  Ghd  . .
  . . Bvd   Bvdu  Ghu Bhvd Ghvd . .
  . . .     Bhvdu .   .    .    . .
  . . .     .     .   .    .    . .
  . . .     .     .   .    .    . .
win_in: 1
unique: strict
solution: [c4=v]
difficulty: 1
themes: [five, gap]
game: [a1=hv, b2=vdu, c2=hu, d1=du, a_1=hvdu, b3=hvdu, b_2=hdu, a_3=hv, e1=hd, d2=hvd, e2=hvd, a2=vd]
