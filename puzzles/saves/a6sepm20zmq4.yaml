format: 2
id: a6sepm20zmq4
variant: advanced
to_move: green
table: |
  . . .    .   .     .    .   .  . .
  . . .    .   .     .    .   .  . .
  . . .    .   Ghvu  .    .   .  . .
  . . .    Bdu .     .    .   .  . .
  . . .    .   Bd    .    .   .  . .
  . . .    .   .     Ghd  Bhu Gd . .
  . . Ghdu Bhd Bhvdu Bvdu .   .  . .
  . . .    Gdu Ghvdu .    .   .  . .
  . . .    .   .     Bhvu .   .  . .
  . . .    .   .     .    .   .  . .
  . . .    .   .     .    .   .  . .
save_in: 3
solution: [g7=v]
difficulty: 4
themes: [block, right-block, right-tile, tempting-defence]
game: [a1=hvdu, b_1=hd, c_1=hu, _a2=du, a_2=d, d_1=d, _a_3=du, a2=hvdu, _a1=hd, _b1=hdu, b1=vdu, a_4=hvu, b3=hvu]
