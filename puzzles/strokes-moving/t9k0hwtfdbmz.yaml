format: 1
id: t9k0hwtfdbmz
variant: advanced
to_move: green
table: |
  . . .   .    .     .     .    .    . .
  . . .   .    .     .     .    .    . .
  . . .   .    .     Bu    .    .    . .
  . . .   Bhv  Gdu   .     Gv   .    . .
  . . .   Bhdu .     Gvdu  .    .    . .
  . . .   Bvd  Ghvdu Bhvdu Bhvd .    . .
  . . Bdu Ghv  Ghu   Bhd   .    Gu   . .
  . . .   .    .     .     Gvu  Ghvd . .
  . . .   .    .     .     Bv   .    . .
  . . .   .    .     .     .    .    . .
  . . .   .    .     .     .    .    . .
win_in: 3
unique: line
solution: [h8-i8, g6-c6, e6-g6, f3-g7, h7=d]
difficulty: 5
themes: [decoy, forcing, gap, kept-tile, right-tile, turn]
game: [a1=vdu, b2=hvd, _a2=hvdu, _b1=hdu, c3=u, _b_1=hv, b4=vu, b5=v, b_1=v, _b2=vd, _a3=hu, _c3=du, _a_1=du, a2=hvdu, _b3=hv, a_2=u, c4=hvd, a3=hd]
