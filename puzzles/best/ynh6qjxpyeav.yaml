format: 1
id: ynh6qjxpyeav
variant: advanced
to_move: green
table: |
  . . .    .    .     .     .   .   . .
  . . .    .    .     .     .   .   . .
  . . .    .    .     Bhv   Bu  .   . .
  . . .    .    Bhvdu .     .   .   . .
  . . .    .    Gu    Bvdu  .   .   . .
  . . Ghvd .    Bh    Ghvdu Gvu .   . .
  . . Ghdu Gdu  .     Ghu   Bhd .   . .
  . . Bdu  Ghv  .     .     Gh  .   . .
  . . .    Bhvu .     .     .   Bhu . .
  . . .    .    .     .     .   .   . .
  . . .    .    .     .     .   .   . .
win_in: 3
unique: line
solution: [d7-b6, c8-f2, d8-d6, d9-d5, g6=hd]
difficulty: 5
themes: [quiet-key, right-tile, split, stranding, turn, zugzwang]
game: [a1=h, a_1=hd, _a_2=hvdu, _b_2=h, _c_1=du, _a_3=vdu, _d_1=hdu, _b_4=hvdu, _d_2=hvd, _a_5=hv, _b_3=u, b2=hu, a_2=vu, _d1=du, _c1=hv, _c2=hvu, _a_1=hu, a_5=u]
