format: 1
id: q1ndqvwd9qaw
variant: advanced
to_move: blue
table: |
  . . .   .   .    .     .     .   . .
  . . .   .   .    .     .     .   . .
  . . .   .   Ghvu Bu    .     .   . .
  . . Bhv Gh  Ghdu Bvd   .     Gu  . .
  . . .   Gdu .    .     Ghvdu Ghv . .
  . . Bh  .   Bhvd Bhdu  Bdu   Ghd . .
  . . .   .   .    Bhvdu .     .   . .
  . . .   .   .    .     .     .   . .
  . . .   .   .    .     .     .   . .
win_in: 2
unique: strict
solution: [g4=hd, e7=vd, f4=hu]
difficulty: 3
themes: [gap, last-tile, right-tile, turn]
game: [a1=hv, b2=du, c3=hvd, c1=hdu, d_1=u, c_1=hvu, d3=hdu, e2=hvdu, d1=vd, f3=hd, a3=h, f2=hv, d4=hvdu, f1=u, e3=du, b1=h]
