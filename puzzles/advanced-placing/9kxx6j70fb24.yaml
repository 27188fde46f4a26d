format: 1
id: 9kxx6j70fb24
variant: advanced
to_move: green
table: |
  . . .     .    .     .    .   . .
  . . .     .    .     .    .   . .
  . . .     .    Bdu   .    .   . .
  . . .     Gdu  .     .    .   . .
  . . Bhvu  .    Bhdu  .    .   . .
  . . .     Ghvu .     Ghdu .   . .
  . . .     .    Ghvdu Bv   Bhv . .
  . . Bhvdu Ghv  Bvd   Gd   .   . .
  . . .     .    Gvu   .    .   . .
  . . .     .    .     .    .   . .
  . . .     .    .     .    .   . .
win_in: 3
unique: line
solution: [e10=h, e6=u, e11=vd, f2=hd, e10=v]
difficulty: 3
themes: [gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=d, b_1=hv, a_2=hdu, _a_3=hdu, _b_4=du, _c_3=hvu, _a2=vu, _a_5=du, _b1=hv, _c1=hvdu, _b_2=hvu, _a1=vd, _a_1=hvdu, a_1=v]
