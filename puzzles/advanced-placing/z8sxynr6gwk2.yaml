format: 1
id: z8sxynr6gwk2
variant: advanced
to_move: blue
table: |
  . . .   .    .    .     .    . .
  . . .   .    .    .     .    . .
  . . Ghu Ghd  Bvu  Ghvdu .    . .
  . . .   Gdu  .    .     Bvdu . .
  . . .   Bhvu Ghvd Bdu   .    . .
  . . Gu  Bhv  Ghv  .     Bv   . .
  . . .   .    Bhu  .     Gvdu . .
  . . .   .    .    .     .    . .
  . . .   .    .    .     .    . .
win_in: 2
unique: strict
solution: [e4=u, g2=h, b7=hvdu]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, missing-stroke, open-four]
game: [a1=hd, b1=vu, c1=hvdu, d2=vdu, _a1=hu, c3=du, b4=hv, d4=v, d5=vdu, a4=hv, _a4=u, a3=hvu, b3=hvd, b5=hu, a2=du]
