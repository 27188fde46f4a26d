format: 1
id: wpqcjxd7v0cb
variant: advanced
to_move: green
table: |
  . . .   .    .     .     .    . .
  . . .   .    .     .     .    . .
  . . Ghu Bd   .     .     .    . .
  . . .   Bvdu Ghd   Bhvu  .    . .
  . . .   .    Gdu   .     Ghvu . .
  . . .   Bv   Ghv   Ghvdu Bhd  . .
  . . .   Bvd  Bhvdu .     Bhv  . .
  . . .   .    Gd    .     .    . .
  . . .   .    .     .     .    . .
  . . .   .    .     .     .    . .
win_in: 2
unique: strict
solution: [d5=v, d8=du, c9=vdu]
difficulty: 2
themes: [broken-three, counter-threat, helping-tile, kept-tile, right-tile]
game: [a1=hd, _a1=hvdu, _b2=hvdu, a_1=hvu, _a_2=hvu, _b_2=hd, _c1=v, _b1=hv, _c_3=d, _d_3=hu, _c2=vd, _b_1=du, a2=hv, _b3=d, _c_2=vdu]
