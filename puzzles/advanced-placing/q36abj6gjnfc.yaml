format: 1
id: q36abj6gjnfc
variant: advanced
to_move: blue
table: |
  . . .    .    .    .   .     .     . .
  . . .    .    .    .   .     .     . .
  . . .    .    Gdu  .   .     .     . .
  . . .    Gvu  Gh   Gvd Bdu   Ghv   . .
  . . Ghvu Bhvd .    .   Ghvdu Bhvdu . .
  . . .    .    Bhdu Bu  .     .     . .
  . . .    Gvdu .    .   Bv    .     . .
  . . .    .    .    .   Bvd   Bhv   . .
  . . .    .    .    .   .     .     . .
  . . .    .    .    .   .     .     . .
win_in: 2
unique: strict
solution: [d6=vu, d8=d, h5-d3]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=hdu, _a2=vdu, _a_1=hvd, a_2=h, b1=u, c_1=hvdu, c_2=du, a_3=du, c2=v, _a_2=vu, c3=vd, _b_1=hvu, d3=hv, d_2=hv, d_1=hvdu, b_2=vd]
