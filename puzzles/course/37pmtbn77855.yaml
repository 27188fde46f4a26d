format: 1
id: 37pmtbn77855
variant: advanced
to_move: blue
table: |
  . . .    .     .    .   .    . .
  . . .    .     .    .   .    . .
  . . Bvdu Bhvdu Ghvd Bhu .    . .
  . . .    Ghvdu Bdu  Ghd Bvu  . .
  . . .    .     Gh   .   Bhvd . .
  . . .    .     Gvdu .   Ghv  . .
  . . .    .     .    .   Ghu  . .
  . . .    .     .    .   .    . .
  . . .    .     .    .   .    . .
win_in: 2
unique: strict
solution: [g3=hv, h3=d, g2=v]
difficulty: 2
themes: [double-threat, fork, missing-stroke]
game: [a1=hvd, b1=hu, _a2=hvdu, c2=vu, a3=h, c3=hvd, a4=vdu, _b1=vdu, b2=hd, _a1=hvdu, c4=hv, a2=du, c5=hu]
