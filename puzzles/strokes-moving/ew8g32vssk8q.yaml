format: 1
id: ew8g32vssk8q
variant: advanced
to_move: blue
table: |
  . . .   .   .    .     .   .     . .
  . . .   .   .    .     .   .     . .
  . . .   .   .    Ghvdu .   .     . .
  . . Gv  Bd  Bvu  Bhvd  .   .     . .
  . . Gdu .   Bhu  Ghvu  Gd  Bhvdu . .
  . . .   .   Bvdu Bdu   .   .     . .
  . . .   Ghv .    Gvdu  .   .     . .
  . . .   Bh  Bhv  Ghu   Gvu .     . .
  . . .   .   .    .     .   .     . .
  . . .   .   .    .     .   .     . .
win_in: 2
unique: strict
solution: [h5-e7, f8-e9, e5=vd]
difficulty: 3
themes: [gap, turn]
game: [a1=du, b_1=d, _a_1=hu, a2=vdu, _a_2=vu, a_3=hvdu, _a1=vdu, _b2=hv, _b_2=d, _c_2=v, c_1=hvdu, a3=hu, _b3=h, a_1=hvu, a_2=hvd, b3=vu, _a3=hv, _c_1=du]
