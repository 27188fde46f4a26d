format: 1
id: g6ybq5kj7c6a
variant: advanced
to_move: blue
table: |
  . . .     .    .     .    .   .   . .
  . . .     .    .     .    .   .   . .
  . . .     .    Bdu   Gv   .   Ghv . .
  . . Ghvdu Bhv  Bhvd  Gvdu Bd  .   . .
  . . .     Gd   .     Gvd  Bhd .   . .
  . . Gvu   Ghvu Bhvdu Bhdu .   .   . .
  . . .     .    .     .    .   .   . .
  . . .     .    .     .    .   .   . .
win_in: 2
unique: strict
solution: [g6=h, h6=du, d2=vd]
difficulty: 3
themes: [counter-threat, helping-tile, kept-tile, right-tile]
game: [a1=d, b2=hvdu, _a_1=hvdu, c2=hdu, a2=hvu, d1=hd, c_1=vdu, d_1=d, e_2=hv, b_2=du, _a2=vu, b_1=hvd, c1=vd, a_1=hv, c_2=v]
