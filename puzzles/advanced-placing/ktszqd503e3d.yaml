format: 1
id: ktszqd503e3d
variant: advanced
to_move: green
table: |
  . . .   .    .    .     .     .   . .
  . . .   .    .    .     .     .   . .
  . . Bvu .    .    .     .     .   . .
  . . .   Bvdu .    .     .     .   . .
  . . .   .    Gvd  Bu    .     .   . .
  . . .   .    .    Bhvdu .     .   . .
  . . Bdu Bhvd Ghdu Ghvd  .     .   . .
  . . Gd  Gvu  Gdu  Ghv   Ghvdu Bv  . .
  . . .   .    .    .     .     Bhv . .
  . . .   .    .    .     .     .   . .
  . . .   .    .    .     .     .   . .
win_in: 3
unique: line
solution: [f9=h, g10=vd, e5-f10, d4-g7, f9=v]
difficulty: 4
themes: [gap, last-tile, quiet-key, split, stranding, turn]
game: [a1=vu, _a_1=du, b_1=hdu, c_2=hvdu, b_3=vd, a_4=vdu, c1=hv, _a_5=vu, d1=hvdu, c_3=u, b1=du, e1=v, _a1=d, e2=hv, c_1=hvd, a_1=hvd]
