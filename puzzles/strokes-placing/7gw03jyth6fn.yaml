format: 1
id: 7gw03jyth6fn
variant: advanced
to_move: green
table: |
  . . .   .   .    .     .     .    . .
  . . .   .   .    .     .     .    . .
  . . .   .   Ghvu .     .     .    . .
  . . .   Gvu Bh   .     .     .    . .
  . . .   .   .    Gu    .     .    . .
  . . .   Bhu Gvdu .     .     .    . .
  . . .   Gdu Bvu  Ghvdu Bhvdu .    . .
  . . Ghv .   .    Bhv   Bhvu  Bvdu . .
  . . .   .   .    .     .     .    . .
  . . .   .   .    .     .     .    . .
win_in: 3
unique: line
solution: [e8=v, e9=d, d8=hu, c7=du, e8=h]
difficulty: 5
themes: [gap, kept-tile, last-tile, missing-stroke, right-tile, turn]
game: [a1=hvdu, b2=hvu, _a_1=vdu, _a1=vu, a_2=u, _a_3=h, _b_3=vu, b1=hvdu, _b1=du, _b_1=hu, _c2=hv, a2=hv, _a_4=hvu, c2=vdu]
