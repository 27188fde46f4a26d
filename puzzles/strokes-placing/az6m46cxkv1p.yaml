format: 1
id: az6m46cxkv1p
variant: advanced
to_move: green
table: |
  . . .    .    .   .   .     .    . .
  . . .    .    .   .   .     .    . .
  . . .    .    Bv  .   Gdu   .    . .
  . . .    .    .   Ghu .     .    . .
  . . Bvd  .    Ghv Bhv .     Bvdu . .
  . . .    Ghvu Bhd .   Bu    .    . .
  . . Gvdu Bhvu .   Ghd Ghvdu Gu   . .
  . . .    .    .   .   Bhvdu .    . .
  . . .    .    .   .   .     .    . .
  . . .    .    .   .   .     .    . .
win_in: 2
unique: strict
solution: [e7=h, f6=du, c7=hdu]
difficulty: 3
themes: [last-tile, missing-stroke, right-tile, turn]
game: [a1=hu, a2=hv, b_1=du, _a3=hd, _b3=hvu, _c2=vd, a4=hd, _b4=hvu, b4=hvdu, _a_1=v, _a2=hv, b3=u, c4=u, c2=vdu, _c4=vdu, b5=hvdu]
