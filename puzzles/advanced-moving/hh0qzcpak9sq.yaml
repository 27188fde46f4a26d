format: 1
id: hh0qzcpak9sq
variant: advanced
to_move: blue
table: |
  . . .    .    .     .     .    .   . .
  . . .    .    .     .     .    .   . .
  . . .    .    .     Bhvdu .    .   . .
  . . Gvdu .    Bu    .     .    .   . .
  . . .    Bhvd Bdu   Ghvd  Gdu  Gh  . .
  . . .    Gvu  Ghvdu Ghu   Bhdu .   . .
  . . .    .    Bvd   Bh    .    Ghv . .
  . . .    .    Bhv   Gu    Bvu  .   . .
  . . .    .    .     .     .    .   . .
  . . .    .    .     .     .    .   . .
win_in: 3
unique: line
solution: [g8-g2, h7-c6, f3-e9, g2-e10]
difficulty: 5
themes: [counter-threat, double-move, extra-move, right-tile, split]
game: [a1=hvd, b2=hvdu, b3=vd, c2=hu, b4=hv, c4=u, d4=vu, d1=du, b1=du, e1=h, b_1=u, c1=hvd, c_2=hvdu, _a_1=vdu, c3=h, a2=vu, d2=hdu, e3=hv]
