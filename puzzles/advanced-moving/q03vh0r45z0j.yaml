format: 1
id: q03vh0r45z0j
variant: advanced
to_move: blue
table: |
  . . .    .     .   .     .   .    . .
  . . .    .     .   .     .   .    . .
  . . .    Bhvdu Bhv Bhvd  .   .    . .
  . . .    Gd    Bhu Ghvdu Ghv .    . .
  . . .    Ghvd  .   .     .   Bvdu . .
  . . .    .     Gvd .     Gvu .    . .
  . . .    .     Bh  Bdu   Gdu .    . .
  . . .    Bu    Bhd .     .   .    . .
  . . Gvdu .     Gv  .     .   .    . .
  . . .    .     .   .     .   .    . .
  . . .    .     .   .     .   .    . .
win_in: 3
unique: line
solution: [d8-c2, c9-d8, d3-i4, c2-j3]
difficulty: 5
themes: [double-move, extra-move, quiet-key, right-tile, split, stranding]
game: [a1=vdu, _a2=vu, _b3=du, _a_1=hv, _c3=h, _b_1=hvdu, _c_1=hu, _a3=du, _c_2=hv, _d_1=d, _d_2=hvdu, _d1=hvd, _d4=u, _e5=vdu, _b_2=hvd, _c2=vd, _c4=hd, _c5=v]
