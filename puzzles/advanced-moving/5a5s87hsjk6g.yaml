format: 1
id: 5a5s87hsjk6g
variant: advanced
to_move: green
table: |
  . . .     .    .   .    .   .     .   . .
  . . .     .    .   .    .   .     .   . .
  . . .     .    .   .    Bv  .     .   . .
  . . .     .    Bu  Bhdu Bhv Ghv   .   . .
  . . .     Bhvd Ghu Gd   .   .     .   . .
  . . Ghvdu Ghdu Bdu Bvu  Gv  .     Gdu . .
  . . Ghd   Bhu  .   Ghvd .   Bhvdu .   . .
  . . .     .    .   .    .   .     .   . .
  . . .     .    .   .    .   .     .   . .
win_in: 3
unique: line
solution: [i6-b8, f4-c8, c6-f4, e6-g7, c7=vu]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, right-tile, turn]
game: [a1=d, _a2=du, b2=v, b_1=hv, c_1=hv, _b1=hvd, _c2=hvdu, c3=hvdu, d2=du, a2=vu, _c3=hd, b_2=v, _a1=hu, _a_1=u, a3=hvd, a_1=hdu, _b2=hdu, _b3=hu]
