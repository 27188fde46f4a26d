format: 1
id: psh6nkt9c249
variant: advanced
to_move: blue
table: |
  . . .   .   .    .     .     .   .    . .
  . . .   .   .    .     .     .   .    . .
  . . .   .   .    Bhdu  .     .   .    . .
  . . .   .   .    Bvd   Ghvdu .   .    . .
  . . .   Gh  .    .     Bu    Gdu .    . .
  . . Bvu Ghv Bhvd Bhvdu Gvdu  .   .    . .
  . . .   .   Gd   Bdu   .     Bhv .    . .
  . . .   Gvd Bh   .     Ghd   .   Ghvu . .
  . . .   .   .    .     .     .   .    . .
  . . .   .   .    .     .     .   .    . .
win_in: 2
unique: strict
solution: [h7-b6, i8-i6, c6=hd]
difficulty: 3
themes: [gap, right-tile, split, stranding, turn]
game: [a1=u, a2=vdu, _a3=du, _b3=d, _a_1=vd, _c2=hv, _d2=vu, _c4=vd, _b4=h, a_1=hvdu, _a_2=hdu, a4=hd, _a2=hvdu, b1=du, _b2=hvd, _c1=h, b3=hv, c4=hvu]
