format: 1
id: ede63jw3w094
variant: advanced
to_move: green
table: |
  . . .    .   .   .     .    .    . .
  . . .    .   .   .     .    .    . .
  . . Bvdu .   Gv  .     .    .    . .
  . . .    Bd  Ghv Bv    Gvdu .    . .
  . . .    Bvu .   Bhvdu Bhv  Bhvu . .
  . . .    .   .   Gvu   Gd   Gvd  . .
  . . .    .   .   .     .    Ghvd . .
  . . .    .   .   .     .    .    . .
  . . .    .   .   .     .    .    . .
win_in: 3
unique: line
solution: [e5=du, f7=du, g7=hvdu, h8=hu, f6=hd]
difficulty: 4
themes: [gap, last-tile, turn]
game: [a1=d, a_1=hv, b2=hvd, _a_2=v, _b_3=v, _c_2=d, _a1=vu, _c_1=vu, b1=vd, _a_1=hvdu, a_2=vdu, b_1=hvu, _b_2=hv, _d_3=vdu]
