format: 1
id: 9z6ck60mrvwa
variant: advanced
to_move: blue
table: |
  . . .     .  .    .     .    .   .  . .
  . . .     .  .    .     .    .   .  . .
  . . .     .  Bhdu .     .    .   .  . .
  . . .     .  Ghd  .     .    .   .  . .
  . . .     .  Ghvu .     Bvu  .   .  . .
  . . .     .  Bhv  Ghvdu .    Bdu .  . .
  . . Bhvdu Gv Ghv  Bvd   Ghdu .   Bd . .
  . . .     .  Bh   Gd    .    Gdu .  . .
  . . .     .  .    .     Bhvd Ghu .  . .
  . . .     .  .    .     .    .   .  . .
  . . .     .  .    .     .    .   .  . .
win_in: 2
unique: strict
solution: [c7-f4, h8-f5, g5=hd]
difficulty: 3
themes: [gap, kept-tile, right-tile, turn]
game: [a1=hvdu, b1=v, c_1=hv, d_1=hvdu, e_2=vu, e1=hdu, c2=h, f2=du, e3=hvd, c_2=hvu, g1=d, c_3=hd, c_4=hdu, c1=hv, d1=vd, d2=d, f_1=du, f3=hu]
