format: 1
id: zbm0kgp6zad2
variant: advanced
to_move: green
table: |
  . . .   .   .     .    .    .     .    . .
  . . .   .   .     .    .    .     .    . .
  . . .   .   Gdu   .    Gv   Bhvdu .    . .
  . . .   .   Bv    .    Bhvd .     .    . .
  . . .   .   Ghvdu Bhdu Bhd  Bdu   Ghvu . .
  . . .   .   Gvu   .    Ghu  Gu    .    . .
  . . Bhv Ghv Ghdu  Bu   .    .     .    . .
  . . .   .   .     Bhu  .    .     .    . .
  . . .   .   .     .    .    .     .    . .
  . . .   .   .     .    .    .     .    . .
win_in: 2
unique: strict
solution: [d7-e8, c7-g7, e7=vdu]
difficulty: 3
themes: [block-and-attack, gap, right-tile, sacrifice, split, stranding, turn]
game: [a1=hu, _a2=u, _b2=hdu, _a_1=hdu, _b_1=hvdu, _b_2=v, b1=u, a_2=hvd, a_3=v, b_1=du, _c2=hv, _d2=hv, _b1=vu, _a3=hu, c_1=hvu, b_3=hvdu, _b_3=du, a_1=hd]
