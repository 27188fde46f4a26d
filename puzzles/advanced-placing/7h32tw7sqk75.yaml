format: 1
id: 7h32tw7sqk75
variant: advanced
to_move: green
table: |
  . . .   .   .     .     .    .   .    . .
  . . .   .   .     .     .    .   .    . .
  . . .   .   .     Gvd   Bhv  .   .    . .
  . . .   .   Gdu   .     .    .   Bhvu . .
  . . .   Bd  .     Bhvdu Ghvu Bvu .    . .
  . . Ghd .   Ghvdu Bhu   Gvdu Gv  .    . .
  . . .   Bdu Bvdu  .     Ghv  .   .    . .
  . . .   .   .     .     .    .   .    . .
  . . .   .   .     .     .    .   .    . .
win_in: 2
unique: strict
solution: [g4=u, h3=h, g6-c8]
difficulty: 2
themes: [block-and-attack, counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=vdu, _a_1=hvdu, _b_2=du, b_1=vu, _a_3=vd, _c_1=d, _d1=hd, c_2=hvu, a2=hv, _a1=hu, a_1=hvu, _c2=du, _b1=hvdu, _b2=vdu, b1=v, a_3=hv]
