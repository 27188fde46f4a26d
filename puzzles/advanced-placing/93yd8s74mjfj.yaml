format: 1
id: 93yd8s74mjfj
variant: advanced
to_move: green
table: |
  . . .   .   .    .     .    .   . .
  . . .   .   .    .     .    .   . .
  . . .   .   .    Bhvdu .    .   . .
  . . Bdu .   Ghu  Ghvu  Gvdu .   . .
  . . .   Ghd Bhvu .     .    .   . .
  . . .   Gdu Gv   Bvd   .    .   . .
  . . .   .   .    Gd    Bd   Bvu . .
  . . .   .   .    Ghv   Bhdu Bhv . .
  . . .   .   .    Bh    .    .   . .
  . . .   .   .    .     .    .   . .
  . . .   .   .    .     .    .   . .
win_in: 3
unique: line
solution: [h4=hvdu, c4-f2, g4-c7, h4-g3]
difficulty: 4
themes: [double-move, extra-move, last-tile, split]
game: [a1=hdu, _a_1=d, b1=hv, _b_2=v, _a2=h, _c_3=hd, _d_4=du, _b_4=hu, _a_5=hvdu, _c_2=du, _a_2=vd, a_4=vdu, _b_3=hvu, _a_4=hvu, a_1=d, _a1=hv, b_1=vu]
