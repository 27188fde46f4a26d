format: 1
id: svz2brzdty6n
variant: advanced
to_move: green
table: |
  . . .  .   .     .    .     .   .  . .
  . . .  .   .     .    .     .   .  . .
  . . .  .   .     Bd   .     .   .  . .
  . . .  .   .     Gvdu Ghvdu .   Bh . .
  . . .  .   Bhvdu Ghvu Bhvu  Gdu .  . .
  . . .  Bhv Ghu   Gvu  Bhu   .   .  . .
  . . .  Gh  Bhdu  Bdu  .     .   .  . .
  . . Gd .   Ghv   Bhd  .     .   .  . .
  . . .  .   .     .    .     .   .  . .
  . . .  .   .     .    .     .   .  . .
win_in: 2
unique: strict
solution: [h5-d8, i4-c9, g4-h4]
difficulty: 2
themes: [counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=h, b1=hdu, c_1=vu, d_1=hu, e_2=du, c2=hd, b2=hv, a_1=hv, d_3=hvdu, f_3=h, c_3=vdu, c1=du, b_1=hu, b_2=hvdu, _a2=d, c_4=d, c_2=hvu, d_2=hvu]
