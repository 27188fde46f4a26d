format: 1
id: avnz5bktjr73
variant: advanced
to_move: blue
table: |
  . . .    .     .   .     .   .    . .
  . . .    .     .   .     .   .    . .
  . . .    Ghvdu Ghu .     .   .    . .
  . . Gh   Gvu   Bu  .     .   .    . .
  . . Ghvu Bh    .   .     .   .    . .
  . . .    Bdu   .   Bhvdu .   Bvdu . .
  . . .    Gdu   Ghv Bhv   Bhd Bvd  . .
  . . .    .     Gu  Gvdu  .   .    . .
  . . .    Bhvd  .   .     .   .    . .
  . . .    .     .   .     .   .    . .
  . . .    .     .   .     .   .    . .
win_in: 3
unique: line
solution: [d9-i7, e7-b6, f6-e7, d4-g9, h7=hu]
difficulty: 5
themes: [decoy, forcing, gap, pinned-tile, right-tile, turn]
game: [a1=hv, _a2=u, a_1=hvdu, _b1=du, _b_1=du, _c_2=hvu, b1=hd, a2=vdu, c_1=vdu, _b_3=vu, _a_3=u, _a_4=hu, c1=vd, _a1=hv, _b_2=h, _b_4=hvdu, _b3=hvd, _c_3=h]
