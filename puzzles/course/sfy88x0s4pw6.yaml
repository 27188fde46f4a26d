format: 1
id: sfy88x0s4pw6
variant: advanced
to_move: blue
table: |
  . . .     .    .   .    .    . .
  . . .     .    .   .    .    . .
  . . .     .    .   .    Bhv  . .
  . . Bhvdu Gvdu .   .    Bhdu . .
  . . .     Gv   Gd  Bhvd .    . .
  . . .     Ghvu .   Bvd  Gdu  . .
  . . .     Bv   Ghv .    .    . .
  . . .     Ghd  .   .    .    . .
  . . .     .    .   .    .    . .
  . . .     .    .   .    .    . .
win_in: 1
unique: strict
solution: [d3=vu]
difficulty: 1
themes: [borrowed-line, five]
game: [a1=d, b1=hvd, _a_1=vdu, c_1=hdu, c2=du, c_2=hv, _a2=hvu, _a3=v, _a4=hd, b2=vd, a3=hv, _b_1=hvdu, _a1=v]
