format: 1
id: p9n5c5myqg95
variant: advanced
to_move: blue
table: |
  . . .  .     .     .    .  .    .   .   . .
  . . .  .     .     .    .  .    .   .   . .
  . . .  .     .     .    .  Ghdu .   .   . .
  . . .  .     .     .    .  Ghv  .   .   . .
  . . .  Bhvdu .     Gu   .  Bhv  .   Bhd . .
  . . Gh .     Gvd   Ghvu Bh Bhvd Bvd .   . .
  . . .  .     Gvu   .    .  .    .   .   . .
  . . .  Bd    Ghvdu .    .  .    .   .   . .
  . . .  .     .     .    .  .    .   .   . .
  . . .  .     .     .    .  .    .   .   . .
win_in: 4
unique: line
solution: [j6=hdu, g4=du, k7=du, f6-d7, j6-i2, k7-j1]
difficulty: 5
themes: [borrowed-line, counter-threat, double-move, extra-move, helping-tile, kept-tile, last-tile, quiet-key, right-tile, split]
game: [a1=vd, _a_1=hvdu, b1=hvu, c1=h, _b1=h, d_1=hv, d_2=hv, e1=vd, d_3=hdu, d1=hvd, a2=vu, _a3=d, a3=hvdu, f_1=hd, b_1=u]
