format: 1
id: zcm8qyr05gh4
variant: advanced
to_move: green
table: |
  . . .    .   .    .     .    . .
  . . .    .   .    .     .    . .
  . . .    .   .    Bv    Bhvu . .
  . . Ghd  Bhv Gdu  .     Bhdu . .
  . . Ghv  .   Gvdu Bvd   Gv   . .
  . . Bvu  .   .    Bhvdu .    . .
  . . Ghvu .   .    .     .    . .
  . . .    .   .    .     .    . .
  . . .    .   .    .     .    . .
win_in: 2
unique: strict
solution: [f4=vd, f2=d, f7=hvdu]
difficulty: 1
themes: [borrowed-line, broken-three, double-threat, missing-stroke, open-four]
game: [a1=vu, a_1=hv, b_2=hv, c_2=du, d_3=v, c_1=vdu, e_3=hvu, a_2=hd, e_2=hdu, e_1=v, d1=hvdu, a2=hvu, d_1=vd]
