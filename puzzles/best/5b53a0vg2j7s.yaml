format: 1
id: 5b53a0vg2j7s
variant: advanced
to_move: blue
table: |
  . . .   .     . .   .   .     .    .    . .
  . . .   .     . .   .   .     .    .    . .
  . . .   Bh    . Bd  .   Gvd   .    .    . .
  . . Bdu Bhvd  . Ghv Gh  .     Bhdu .    . .
  . . .   Bhvdu . Gvu .   Ghvdu .    Ghdu . .
  . . .   .     . .   .   Bhv   .    Gu   . .
  . . .   .     . .   .   .     .    .    . .
  . . .   .     . .   Bhd Ghvu  .    .    . .
  . . .   .     . .   Bhu Gdu   .    .    . .
  . . .   .     . .   .   .     .    .    . .
  . . .   .     . .   .   .     .    .    . .
win_in: 3
unique: line
solution: [g9-e6, h8-g2, g8-h4, h9-e4, d3-j4]
difficulty: 4
themes: [block-and-attack, broken-three, comeback, counter-threat, double-threat, kept-tile, open-four, quiet-key, right-tile, split, zugzwang]
game: [a1=hd, _a2=vu, _b1=hvdu, b_1=h, _b_1=hvd, c_2=vd, d_1=hdu, b2=hvdu, b3=hv, c4=hvu, b5=hu, e1=hdu, _b_2=h, e2=u, a_2=d, a_1=hv, _c_1=du, c5=du, a1-b4, b2-c1, b3-c2, _a2-a1]
