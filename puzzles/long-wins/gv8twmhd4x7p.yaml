format: 1
id: gv8twmhd4x7p
variant: advanced
to_move: green
table: |
  . . .   .   .     .   .     .    . .
  . . .   .   .     .   .     .    . .
  . . Gvu Bhu .     Bh  Gv    .    . .
  . . .   Bhd Ghvdu Gvd .     Ghv  . .
  . . .   .   .     Bdu Bvdu  .    . .
  . . .   .   Gdu   Bhv Bhvdu Ghvd . .
  . . .   .   Bhvu  .   Gu    .    . .
  . . .   .   .     .   .     Bu   . .
  . . .   .   .     .   .     .    . .
  . . .   .   .     .   .     .    . .
win_in: 4
unique: line
solution: [g4=hdu, d4-c2, e4-g2, c2-i6, c3-j6, d3-e3, g4=vdu]
difficulty: 5
themes: [block-and-attack, counter-threat, double-threat, fork, gap, last-tile, split, stranding, tempo, turn]
game: [a1=vdu, _a_1=vd, _a2=hv, _b_1=hvdu, _c_1=hd, b2=hvd, _b3=hvu, a3=u, b4=u, b_1=hv, _c_2=hu, _b2=du, _a1=du, a_2=v, a2=hvdu, _d_2=vu, _a_2=h]
