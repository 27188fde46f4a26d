format: 1
id: jvxtt2hefq09
variant: advanced
to_move: green
table: |
  . . .  .    .     .    .    .     .   . .
  . . .  .    .     .    .    .     .   . .
  . . .  .    Gvu   .    .    Ghv   Bhu . .
  . . .  Gdu  Bdu   .    .    .     .   . .
  . . Gh Bvdu Ghvdu .    Ghu  Bhvdu Bv  . .
  . . .  Bhd  Bhv   Bhvd .    .     .   . .
  . . .  Ghvu .     Bd   Gvdu .     .   . .
  . . .  .    Gu    .    .    .     .   . .
  . . .  .    .     .    .    .     .   . .
  . . .  .    .     .    .    .     .   . .
win_in: 4
unique: line
solution: [h3-c3, i3-h8, g7-c6, h8-g7, g5-b6, i5-b7, c6=hdu]
difficulty: 5
themes: [block-and-attack, borrowed-line, comeback, counter-threat, gap, quiet-key, split, stranding, turn]
game: [a1=hvdu, a2=hv, b_1=du, b3=d, c1=hu, d_1=hvd, a4=u, e_2=hu, c3=vdu, _a1=vdu, _b1=h, d1=hvdu, _a3=hvu, _a2=hd, d_2=hv, e1=v, a_2=vu, a_1=du, b_1-_a_1, d_1-b2]
