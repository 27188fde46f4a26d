format: 1
id: qjtwpwqsvjqq
variant: advanced
to_move: blue
table: |
  . . .   .   .    .   .     .     .    . .
  . . .   .   .    .   .     .     .    . .
  . . Ghu .   .    .   .     .     .    . .
  . . .   Bdu Ghvu Gdu .     .     .    . .
  . . .   .   Gu   Bhv Gh    .     .    . .
  . . .   .   .    Gvu Bhdu  Ghvdu .    . .
  . . .   .   .    Bv  Bhvdu Bd    Ghv  . .
  . . .   .   .    Bhu Bvu   Ghdu  Bhvu . .
  . . .   .   .    .   .     .     .    . .
  . . .   .   .    .   .     .     .    . .
win_in: 3
unique: line
solution: [g7-j9, i7-g7, d4-k10, c3-i7, i8=hvd]
difficulty: 5
themes: [gap, kept-tile, pinned-tile, quiet-key, right-tile, sacrifice, split, stranding, turn]
game: [a1=d, a_1=hvdu, b2=hvu, _a_2=h, _b_2=hv, _c_2=u, _d_3=du, _e_4=hu, _a2=vu, a2=hdu, _b1=v, _b_3=du, _a_1=hdu, _c_3=hvu, _b2=hu, b1=hv, _a1=hvdu, _b_1=vu]
