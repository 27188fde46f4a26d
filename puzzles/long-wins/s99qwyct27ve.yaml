format: 1
id: s99qwyct27ve
variant: advanced
to_move: blue
table: |
  . . .   .    .     .    .     .    . .
  . . .   .    .     .    .     .    . .
  . . .   .    .     .    .     Gvd  . .
  . . .   Gdu  .     Gv   .     .    . .
  . . .   Bvdu Bvu   Bhvu Ghdu  .    . .
  . . .   .    Ghvdu .    .     .    . .
  . . Bhv Bvd  .     Bdu  Bhvdu Ghvu . .
  . . .   Gd   Ghv   .    Gvu   Bh   . .
  . . .   .    Bu    .    .     .    . .
  . . .   .    .     .    .     .    . .
  . . .   .    .     .    .     .    . .
win_in: 4
unique: line
solution: [d5-c8, h3-d5, e9-b9, e6-d6, e5-e6, g5-e7, d7=hu]
difficulty: 5
themes: [decoy, gap, kept-tile, quiet-key, right-tile, sacrifice, split, turn]
game: [a1=du, _a2=hv, b_1=vd, _b2=d, a_2=hvu, c1=hvu, c2=h, b_2=hdu, _c1=hv, c_3=hvdu, _a_2=vu, c_4=vd, b1=hvdu, b2=vu, _b_2=vdu, _b_3=du, _a3=u, a_3=v, b_1-_b1, c_3-_a_1]
