format: 1
id: 4z2ddj79f3d2
variant: advanced
to_move: blue
table: |
  . . .   .    .   .     .   .   . .
  . . .   .    .   .     .   .   . .
  . . .   .    .   Bdu   .   .   . .
  . . Bhu .    .   Bd    Ghd .   . .
  . . .   Ghdu .   Bhvdu .   .   . .
  . . .   Ghvd .   .     Gh  Ghv . .
  . . .   Gvd  Bv  Gdu   .   .   . .
  . . .   Bvu  Bhv .     .   .   . .
  . . .   .    .   .     .   .   . .
  . . .   .    .   .     .   .   . .
win_in: 3
unique: line
solution: [e6=vdu, f6=u, b3=hvd, c8=hvdu, c4=vd]
difficulty: 5
themes: [gap, last-tile, turn]
game: [a1=v, b1=du, _a2=vu, c_1=h, b_2=hvdu, _a_1=hvd, b_3=d, _a_2=hdu, _b_3=hu, c_3=hd, a2=hv, d_1=hv, b_4=du, _a1=vd]
