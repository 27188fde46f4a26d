format: 1
id: x41mzrr7wydx
variant: advanced
to_move: green
table: |
  . . .   .   .    .   .    .    .     . .
  . . .   .   .    .   .    .    .     . .
  . . .   .   .    .   .    Gd   .     . .
  . . .   .   .    Bhd Gvdu .    .     . .
  . . .   .   Gvu  Bhu Ghvu Bhv  Bu    . .
  . . .   Gdu Bhvu Bh  Gh   Gvd  Bhvdu . .
  . . Bdu Ghv .    .   .    Bhdu .     . .
  . . .   .   .    .   .    .    .     . .
  . . .   .   .    .   .    .    .     . .
win_in: 2
unique: strict
solution: [d5=hvdu, f6-b8, e5=hd]
difficulty: 3
themes: [double-threat, gap, last-tile, turn]
game: [a1=hdu, _a_1=h, _b_2=hu, _c_2=vu, _c_1=hvu, _d_1=du, _e1=du, _d1=hv, _b_3=hd, _a_3=vdu, a_2=hv, a_4=d, b_1=hvdu, a_1=vd, _b_1=h, _a_2=hvu, b_2=u]
