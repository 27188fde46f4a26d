format: 1
id: 30bszk1xy3rp
variant: advanced
to_move: green
table: |
  . . .  .    .     .     .    .   . .
  . . .  .    .     .     .    .   . .
  . . .  .    Ghvd  Bhd   Bhv  .   . .
  . . .  .    Bv    Gh    Ghdu Ghv . .
  . . Gu Bhdu Ghvdu .     .    .   . .
  . . .  Gdu  .     Bhvdu Bhu  .   . .
  . . .  .    .     Bu    Bdu  .   . .
  . . .  .    Gvu   .     .    .   . .
  . . .  .    .     .     .    .   . .
  . . .  .    .     .     .    .   . .
win_in: 4
unique: line
solution: [i4=vd, j3=hvd, e3-j4, f6-i3, e8-h3, g6-h2, h3=hd]
difficulty: 5
themes: [block-and-attack, borrowed-line, counter-threat, double-move, double-threat, gap, helping-tile, last-tile, quiet-key, split, turn]
game: [a1=hvdu, b2=hvdu, b_1=h, b3=u, a4=vu, c3=du, a_2=hvd, c_2=hv, d_1=hv, _a1=hdu, _b1=u, c2=hu, _a2=du, b_2=hd, c_1=hdu, a_1=v]
