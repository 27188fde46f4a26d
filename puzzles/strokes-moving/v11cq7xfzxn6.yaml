format: 1
id: v11cq7xfzxn6
variant: advanced
to_move: green
table: |
  . . .     .  .    .   .     .    .   . .
  . . .     .  .    .   .     .    .   . .
  . . Ghvdu .  Gdu  .   .     .    .   . .
  . . Bvdu  .  Bhvu Bdu .     .    .   . .
  . . .     Gd Ghu  .   .     .    .   . .
  . . Bhv   .  .    Bv  Bhvdu Gh   .   . .
  . . .     .  .    .   Bu    Bhd  Ghv . .
  . . .     .  .    Ghd Ghvu  Ghdu .   . .
  . . .     .  Bhu  .   .     .    .   . .
  . . .     .  .    .   .     .    .   . .
  . . .     .  .    .   .     .    .   . .
win_in: 3
unique: line
solution: [d5-d2, c6-d4, f8-c1, e9-b_1, h8-g5]
difficulty: 4
themes: [counter-threat, double-threat, open-four, open-three, split, stranding]
game: [a1=hvu, a_1=u, _a1=hd, _a_2=v, _b_3=hu, _a_4=du, _c_3=d, _b2=hu, b1=hdu, b_1=hd, _b_5=du, _d_2=hv, b_2=h, _d_4=vdu, _d_5=hvdu, _b_4=hvu, c_1=hv, a_2=hvdu]
