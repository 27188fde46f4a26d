format: 2
id: vqs6heae9by3
variant: advanced
to_move: green
table: |
  . . .     .     .   .    .   .    .    . .
  . . .     .     .   .    .   .    .    . .
  . . Bhvdu Ghd   Bdu Bhvu Ghv Ghdu Bvdu . .
  . . .     Bvd   Gv  .    Gdu .    .    . .
  . . .     Bv    Bd  Ghu  .   .    .    . .
  . . .     Ghvdu Bhv .    .   .    .    . .
  . . .     .     .   .    .   .    .    . .
  . . .     .     .   .    .   .    .    . .
save_in: 3
solution: [j3=d]
difficulty: 5
themes: [prevention, right-tile, tempting-defence]
game: [a1=d, b1=hu, _a_1=vd, c_1=du, a2=hv, d_2=hdu, e_2=vdu, a_1=v, a_2=du, _a2=hvdu, b_2=hvu, c_2=hv, _a1=v, _a_2=hd, _b_2=hvdu]
