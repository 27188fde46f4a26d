format: 1
id: 8x5t44axmnkc
variant: advanced
to_move: green
table: |
  . . .   .     .   .    .    .   . .
  . . .   .     .   .    .    .   . .
  . . .   Ghvdu Gdu Bhu  .    .   . .
  . . .   Gvu   Bh  Bu   Bhvu .   . .
  . . Ghv Ghvu  .   Bhd  Bvdu Bhv . .
  . . .   Gh    Ghu Ghdu .    .   . .
  . . .   .     Bdu .    .    .   . .
  . . .   .     .   .    .    .   . .
  . . .   .     .   .    .    .   . .
win_in: 3
unique: line
solution: [c2=u, b1=hvdu, c5-d7, e7-g6, d6=v]
difficulty: 4
themes: [double-move, gap, last-tile, quiet-key, right-tile, turn]
game: [a1=h, b2=du, b1=hu, c_1=hd, _a_1=hv, d_1=vdu, a_2=vu, e_1=hv, b_3=du, c_3=hu, a_3=hvdu, d_2=hvu, c1=hdu, b_2=h, a_1=hvu, c_2=u]
