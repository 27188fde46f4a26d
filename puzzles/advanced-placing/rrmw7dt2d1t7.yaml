format: 1
id: rrmw7dt2d1t7
variant: advanced
to_move: green
table: |
  . . .   .    .    .    .     . .
  . . .   .    .    .    .     . .
  . . .   .    Gv   .    .     . .
  . . Bhv .    Gvd  Bd   .     . .
  . . .   Gdu  Bhvu Bhu  Ghvdu . .
  . . .   Bvdu Bhd  Ghv  Ghvu  . .
  . . .   .    .    Gvdu .     . .
  . . .   .    Bdu  .    .     . .
  . . .   Bv   .    .    .     . .
  . . .   Gvu  .    .    .     . .
  . . .   .    .    .    .     . .
  . . .   .    .    .    .     . .
win_in: 3
unique: line
solution: [h4=d, c5=hvdu, g5-g8, h4-h9]
difficulty: 5
themes: [double-move, extra-move, last-tile, quiet-key, right-tile, split]
game: [a1=hvdu, _a_1=d, _a2=hv, _b2=hd, _a3=vdu, _b4=du, _b_2=v, _c5=v, _c6=vu, _a1=hu, a2=hvu, _c2=vdu, _c1=du, _d_1=hv, _b_1=vd, _b1=hvu]
