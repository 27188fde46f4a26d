format: 1
id: yt4eb09xn3j4
variant: advanced
to_move: blue
table: |
  . . .    .   .    .     .     .    .  . .
  . . .    .   .    .     .     .    .  . .
  . . Bhvd Bhu Ghvd .     .     .    .  . .
  . . Gvd  Bvu .    .     Bdu   .    Bu . .
  . . Gvdu Gd  Bhv  Gvu   .     Bhdu .  . .
  . . .    .   Gdu  Ghvdu Bhvdu Ghv  .  . .
  . . .    .   .    .     .     .    .  . .
  . . .    .   .    .     .     .    .  . .
win_in: 3
unique: line
solution: [b2=h, h3=v, c3-i6, b2-j6]
difficulty: 5
themes: [double-move, extra-move, last-tile, quiet-key, right-tile, split]
game: [a1=vu, a2=d, b2=hv, c3=hvdu, d3=hvdu, _a2=vdu, e2=hdu, _a1=vd, d1=du, e3=hv, f1=u, b_1=hvd, a_1=hu, c2=vu, _a_1=hvd, b3=du]
