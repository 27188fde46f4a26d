format: 1
id: xj9yk4dv873t
variant: advanced
to_move: blue
table: |
  . . .   .   .     .     .    .   .    . .
  . . .   .   .     .     .    .   .    . .
  . . .   Bv  Bhu   .     .    .   .    . .
  . . .   Bd  Gvd   Bhvdu .    .   .    . .
  . . Bvu .   Ghvdu Ghvd  Gdu  Gvu .    . .
  . . .   Bdu .     Bhv   Gvdu .   Bvdu . .
  . . .   .   Ghv   .     .    Gh  .    . .
  . . .   Gd  .     .     Bhvu .   .    . .
  . . .   .   .     .     .    .   .    . .
  . . .   .   .     .     .    .   .    . .
win_in: 3
unique: line
solution: [g8-b6, h7-c7, i6-a7, f5-g3, d4=u]
difficulty: 5
themes: [gap, kept-tile, quiet-key, right-tile, turn]
game: [a1=hv, _a_1=hvdu, _b1=du, b1=vdu, _c_1=vu, c2=h, b3=hvu, _a_2=vd, a_2=hvdu, c_1=vu, _b_3=v, _a2=hv, _a_3=hu, b_1=du, _b_2=d, a_1=hvd, d1=vdu, _b3=d]
