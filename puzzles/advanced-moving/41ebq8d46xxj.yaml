format: 1
id: 41ebq8d46xxj
variant: advanced
to_move: green
table: |
  . . .  .   .     .    .    .    . .
  . . .  .   .     .    .    .    . .
  . . .  .   Ghvdu Bhdu .    .    . .
  . . .  .   .     Ghd  Bhv  .    . .
  . . .  .   .     Bu   Bhd  Ghdu . .
  . . .  .   Bdu   Bhvu Ghvd Gh   . .
  . . Bh Ghu Ghv   Gdu  .    .    . .
  . . Gd .   Bhvdu .    Bhu  .    . .
  . . .  .   .     .    .    .    . .
  . . .  .   .     .    .    .    . .
win_in: 2
unique: strict
solution: [f7-b9, g8-d2, c8=u]
difficulty: 3
themes: [gap, split, stranding, turn]
game: [a1=hu, b_1=du, _a2=d, c_2=u, d_1=hvd, d_3=hv, e_2=hdu, d_2=hd, c_3=hd, c_1=hvu, b_4=hvdu, _a1=h, c1=du, d2=hu, b1=hv, c_4=hdu, e_1=h, b2=hvdu]
