format: 1
id: dp9d1zbz7xt1
variant: advanced
to_move: blue
table: |
  . . .   .    .    .   .     .     . .
  . . .   .    .    .   .     .     . .
  . . .   .    Bv   .   .     .     . .
  . . .   Gdu  Bu   Bhd .     .     . .
  . . Gu  Bhvu Ghvu .   Ghvdu .     . .
  . . .   Ghdu .    .   Ghv   Bhvdu . .
  . . Gvu .    Ghu  .   .     .     . .
  . . .   Bhdu Bhv  .   .     .     . .
  . . .   .    .    .   .     .     . .
  . . .   .    .    .   .     .     . .
win_in: 2
unique: strict
solution: [f6=du, c9=h, h4=hu]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, missing-stroke, open-four]
game: [a1=hdu, a_1=hvu, _a_1=u, b_2=u, b2=hu, c_2=hd, d_1=hvdu, a3=hdu, d1=hv, b3=hv, _a2=vu, e1=hvdu, b_1=hvu, b_3=v, a_2=du]
