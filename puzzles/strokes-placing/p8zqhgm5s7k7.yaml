format: 1
id: p8zqhgm5s7k7
variant: advanced
to_move: blue
table: |
  . . .   .   .    .     .     .   . .
  . . .   .   .    .     .     .   . .
  . . .   Bh  .    .     .     .   . .
  . . Gvd .   Bhd  .     Gvu   .   . .
  . . .   Bvd .    Bhvdu .     Gdu . .
  . . .   .   .    Bhvu  Ghvdu Ghv . .
  . . .   .   Gvdu Bhdu  Gv    Bhv . .
  . . .   .   .    .     .     .   . .
  . . .   .   .    .     .     .   . .
win_in: 3
unique: line
solution: [e6=u, g8=u, b3=du, d7=hvd, e6=d]
difficulty: 4
themes: [block-and-attack, gap, last-tile, turn]
game: [a1=hvdu, b2=hvdu, _a_1=hd, c1=du, _b1=vd, _c_1=vd, c3=hv, b3=v, a3=hdu, c2=hv, a2=hvu, _a3=vdu, _b_2=h, b_1=vu]
