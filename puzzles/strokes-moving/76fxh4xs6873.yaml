format: 1
id: 76fxh4xs6873
variant: advanced
to_move: blue
table: |
  . . .   .     .     .    .  .   . .
  . . .   .     .     .    .  .   . .
  . . .   .     Ghu   .    .  .   . .
  . . .   Bhdu  Gh    .    .  .   . .
  . . Bdu Ghvdu Bhvdu Ghvd .  .   . .
  . . Bv  .     Ghdu  Bhvd .  Gvu . .
  . . Gdu Bhu   Ghv   Bhv  Bu .   . .
  . . .   .     .     Gu   .  .   . .
  . . .   .     Bhd   .    .  .   . .
  . . .   .     .     .    .  .   . .
  . . .   .     .     .    .  .   . .
win_in: 2
unique: strict
solution: [e9-h8, f5-b6, g7=d]
difficulty: 3
themes: [gap, turn]
game: [a1=hvd, _a2=hv, _a_1=hvdu, _b_1=hvdu, _c1=v, a3=u, _b_2=hdu, _a_3=hu, _a4=hd, a_1=hvd, _c_1=du, _c2=du, b2=u, c1=vu, _b2=hu, _a_2=h, a2=hv, _a1=hdu]
