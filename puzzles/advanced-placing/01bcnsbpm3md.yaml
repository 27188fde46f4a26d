format: 1
id: 01bcnsbpm3md
variant: advanced
to_move: blue
table: |
  . . .    .     .     .    .   .  . .
  . . .    .     .     .    .   .  . .
  . . Ghd  .     .     .    .   .  . .
  . . .    Bdu   .     .    .   .  . .
  . . Gdu  .     Ghdu  .    .   .  . .
  . . .    Bhvdu Bvu   Ghvu .   .  . .
  . . Bhdu .     Gvd   .    Bhu Gu . .
  . . .    Bhv   Ghvdu Ghv  .   .  . .
  . . .    Gh    Bu    .    .   .  . .
  . . .    Bv    .     .    .   .  . .
  . . .    .     .     .    .   .  . .
  . . .    .     .     .    .   .  . .
win_in: 3
unique: line
solution: [b7=hvd, e7-b8, c7-g8, b8-h8, b7-c8]
difficulty: 4
themes: [counter-threat, double-move, double-threat, last-tile, open-four, quiet-key, right-tile, split, stranding]
game: [a1=du, b_1=du, c1=hdu, c2=vu, c3=vd, b4=hv, d4=hv, e3=hu, f3=u, a3=hdu, a_2=hd, c5=u, d2=hvu, b2=hvdu, c4=hvdu, b6=v, b5=h]
