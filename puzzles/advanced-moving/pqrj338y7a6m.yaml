format: 1
id: pqrj338y7a6m
variant: advanced
to_move: blue
table: |
  . . .     .    .     .   .  . .
  . . .     .    .     .   .  . .
  . . .     Bhu  .     .   .  . .
  . . Gdu   .    Bhvdu .   .  . .
  . . .     Gvdu Bdu   Bhd .  . .
  . . Ghu   Bhdu Bd    .   Gd . .
  . . Ghvdu .    Ghvu  .   .  . .
  . . .     .    Bhv   .   .  . .
  . . .     .    .     .   .  . .
  . . .     .    Ghv   Bh  .  . .
  . . .     .    Bhvu  Ghd Gh . .
  . . .     .    .     .   .  . .
  . . .     .    .     .   .  . .
win_in: 3
unique: line
solution: [f10-d7, g11-e9, f5-b7, g6-a7, d3-f7]
difficulty: 2
themes: [block-and-attack, comeback, counter-threat, double-threat, open-four, open-three, split, stranding]
game: [a1=hvu, a2=hv, a3=du, _a_1=hdu, _b_1=hu, a_2=du, _b1=hvdu, b_2=hd, c_1=d, a_1=d, _a_2=vdu, a_3=hvdu, a4=hv, _a_4=hu, b5=hd, a5=hvu, c5=h, b4=h, a3-_b_3]
