format: 1
id: 9s7x2h3923qn
variant: advanced
to_move: blue
table: |
  . . .    .    .    .     .   .  . .
  . . .    .    .    .     .   .  . .
  . . .    .    .    Gdu   .   .  . .
  . . .    .    Ghvu Bhvdu .   .  . .
  . . .    Gvdu .    Bu    Bhd .  . .
  . . Gv   Ghv  Bdu  .     .   Bh . .
  . . Bhvd Gvu  .    .     .   .  . .
  . . .    .    .    .     .   .  . .
  . . .    .    .    .     .   .  . .
win_in: 4
unique: line
solution: [g4=vd, h3=d, h4=hv, i4=vd, d4=hdu, j4=hvdu, g4=hu]
difficulty: 5
themes: [block-and-attack, gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=hvdu, _a1=hvu, b2=hd, _b2=vdu, c3=h, _c3=v, _c4=hvd, _b3=hv, _a3=du, a_1=du, a2=u, _b4=vu]
