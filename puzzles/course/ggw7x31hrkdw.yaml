format: 1
id: ggw7x31hrkdw
variant: advanced
to_move: green
table: |
  . . .    .   .     .    .    .   . .
  . . .    .   .     .    .    .   . .
  . . .    .   .     .    Bhvu .   . .
  . . .    .   .     Ghdu .    .   . .
  . . .    Ghv Bdu   .    .    .   . .
  . . .    Gvd Ghvdu Bvu  .    Bhu . .
  . . Bvdu Gv  Bhvdu .    Gvu  .   . .
  . . Bu   Gu  Bv    Gdu  Ghvd .   . .
  . . .    .   .     .    Bhv  .   . .
  . . .    .   .     .    .    .   . .
  . . .    .   .     .    .    .   . .
win_in: 1
unique: strict
solution: [d6=hu]
difficulty: 2
themes: [borrowed-line, five, gap, turn]
game: [a1=vd, b_1=du, a2=v, c1=vu, d2=vu, b3=v, d3=hvd, _a2=vdu, a_1=hv, d4=hv, a3=u, _a3=u, c_2=hdu, b2=hvdu, c3=du, e1=hu, b1=hvdu, d_3=hvu]
