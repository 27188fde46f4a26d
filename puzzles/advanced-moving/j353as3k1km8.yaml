format: 1
id: j353as3k1km8
variant: advanced
to_move: blue
table: |
  . . .     .    .    .    .    .     .   . .
  . . .     .    .    .    .    .     .   . .
  . . .     Bhvd .    .    Gd   Gvu   .   . .
  . . Bhvdu .    Ghdu Bv   Gdu  .     .   . .
  . . .     Bdu  .    Bvdu .    Ghvdu .   . .
  . . .     .    Ghv  Bhv  Ghu  Bu    Bhd . .
  . . .     .    .    .    Ghvu Gv    .   . .
  . . .     .    .    .    Bvd  .     .   . .
  . . .     .    .    .    .    .     .   . .
  . . .     .    .    .    .    .     .   . .
win_in: 3
unique: line
solution: [d3-f9, h5-g9, d5-i2, c4-j1]
difficulty: 5
themes: [double-move, extra-move, kept-tile, right-tile, sacrifice, split]
game: [a1=u, _a1=hu, _b_1=vdu, a2=v, b1=hd, _c_2=hdu, _d_3=hvd, _a_2=du, _a3=vd, _a_3=d, _e_2=hvdu, _a2=hvu, _b_2=v, a_3=vu, _b1=hv, a_1=hvdu, _d_1=du, _c1=hv]
