format: 1
id: ybscak9mh0z3
variant: advanced
to_move: blue
table: |
  . . .    .    .     .    . .
  . . .    .    .     .    . .
  . . .    .    .     Bv   . .
  . . Gdu  .    Ghvdu .    . .
  . . Bhdu Bhvu Bvu   .    . .
  . . Bu   Ghdu .     Gvd  . .
  . . .    Gvu  .     Ghvu . .
  . . .    .    Bhv   Gd   . .
  . . .    .    .     .    . .
  . . .    .    .     .    . .
win_in: 2
unique: strict
solution: [e7=du, b4=v, g9=vd]
difficulty: 1
themes: [broken-three, double-threat, missing-stroke, open-four]
game: [a1=hvdu, a2=vu, _a3=hdu, _b3=u, _a4=vu, a5=hv, b4=hvu, _b2=hdu, b3=vd, _a2=hvu, _b1=du, b_1=v, b5=d]
