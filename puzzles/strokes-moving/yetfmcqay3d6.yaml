format: 1
id: yetfmcqay3d6
variant: advanced
to_move: green
table: |
  . . .   .    .     .   .   .     . .
  . . .   .    .     .   .   .     . .
  . . Bhv .    .     .   .   Bhvu  . .
  . . Gvd .    .     Gdu .   Ghvdu . .
  . . .   Gu   Bhvdu Ghd Bh  .     . .
  . . Bvu Ghvu Bd    .   .   .     . .
  . . .   Bhdu Ghdu  Ghv Bdu .     . .
  . . Bhu .    Gv    .   .   .     . .
  . . .   .    .     .   .   .     . .
  . . .   .    .     .   .   .     . .
win_in: 2
unique: strict
solution: [f7-c5, g7-c2, e8-c7]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=hvdu, _a2=h, _b1=du, _c2=hvdu, _d2=u, _c3=d, _b4=hv, _a4=du, _c4=hdu, a_1=hvu, _c5=v, _d4=hdu, _e1=vd, _e_1=hv, _d3=hvu, _e5=hu, _b2=hd, _e3=vu]
