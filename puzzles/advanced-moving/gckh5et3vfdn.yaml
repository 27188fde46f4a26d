format: 1
id: gckh5et3vfdn
variant: advanced
to_move: blue
table: |
  . . .    .    .     .    .   . .
  . . .    .    .     .    .   . .
  . . .    .    Bd    .    .   . .
  . . Bhvu Gd   Ghvdu Bdu  .   . .
  . . Gvd  Bhv  Gvdu  Gdu  Ghv . .
  . . Gv   Gvu  Bhvdu Ghvd Bvd . .
  . . .    Bvdu .     Bv   .   . .
  . . .    .    Bhd   .    .   . .
  . . .    .    .     .    .   . .
  . . .    .    .     .    .   . .
win_in: 3
unique: line
solution: [f7-h7, d4-h6, d7-d3, e8-c2]
difficulty: 5
themes: [double-move, extra-move, quiet-key, split]
game: [a1=hvdu, b_1=du, b2=v, a_2=hvdu, a_3=d, _a_2=d, _a2=vdu, _b1=v, b_2=du, _a1=vu, _b_2=hvu, _b_1=vd, a3=hd, c_1=hv, c1=vd, a_1=vdu, _a_1=hv, b1=hvd]
