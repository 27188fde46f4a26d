format: 1
id: 1508at5bf148
variant: advanced
to_move: green
table: |
  . . .    .     .     .   .    .  . .
  . . .    .     .     .   .    .  . .
  . . Gh   Ghvu  Bhv   .   .    .  . .
  . . Gdu  .     .     .   .    Bu . .
  . . Gvdu Bhu   .     Ghd Bv   .  . .
  . . Ghv  Ghvdu Bhdu  .   .    Gu . .
  . . .    Ghu   Bhvdu Bdu .    .  . .
  . . .    .     .     .   Bhd  .  . .
  . . .    .     .     .   Bhvu .  . .
  . . .    .     .     .   .    .  . .
  . . .    .     .     .   .    .  . .
win_in: 3
unique: line
solution: [f5-b4, h4-a3, h6-f8, g5-f6, f8=d]
difficulty: 4
themes: [counter-threat, split, stranding, turn]
game: [a1=hvdu, a_1=hu, a2=hu, b1=hdu, _a_2=du, c2=du, _a_1=vdu, d3=hd, c_1=hd, d_1=v, e1=u, d4=hvu, a_3=hvu, b_3=hv, _a_3=h, e_2=u, _a1=hv, b2=hvdu]
