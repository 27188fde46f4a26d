format: 1
id: 447710he9b5a
variant: advanced
to_move: blue
table: |
  . . .     .     .    .    .  . .
  . . .     .     .    .    .  . .
  . . Ghv   .     Bhd  Ghvd .  . .
  . . Bhvdu Ghu   .    .    .  . .
  . . Ghd   Bd    Bv   .    .  . .
  . . .     .     Bhvd .    Gh . .
  . . .     .     Gdu  Bhu  .  . .
  . . .     Ghvdu Bhdu .    .  . .
  . . .     .     .    .    .  . .
  . . .     .     .    .    .  . .
win_in: 3
unique: line
solution: [g8=du, b3=d, a2=hv, d3=vdu, f7=vd]
difficulty: 5
themes: [block-and-attack, counter-threat, gap, helping-tile, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=d, a_1=hu, b2=hvd, _a_2=hv, c3=hu, d2=h, b1=v, _a1=hd, b_2=hd, b3=du, _a_1=hvdu, a4=hvdu, b4=hdu, c_2=hvd]
