format: 1
id: qqyc2709tt2b
variant: advanced
to_move: green
table: |
  . . .    .    .     .    .    .  . .
  . . .    .    .     .    .    .  . .
  . . .    Bvd  Ghvdu Ghv  Ghdu .  . .
  . . Bv   Gh   Bhvdu Ghu  .    Bu . .
  . . .    Gvu  Bhv   .    .    .  . .
  . . Bhdu Ghvd .     .    .    .  . .
  . . Gdu  .    .     .    .    .  . .
  . . Gd   .    Bdu   .    .    .  . .
  . . .    Bhd  .     Bhvu .    .  . .
  . . .    .    .     .    .    .  . .
  . . .    .    .     .    .    .  . .
win_in: 3
unique: line
solution: [c8-b7, d9-e7, g3-a8, h4-e2, b7=u]
difficulty: 5
themes: [gap, quiet-key, right-tile, split, stranding, turn]
game: [a1=du, a_1=hdu, a2=d, b3=hd, b_2=vu, c2=du, b_3=h, d3=hvu, b_1=hvd, c_2=hv, d_3=hu, a_3=v, e_4=hdu, f_3=u, d_4=hv, b_4=vd, c_4=hvdu, c_3=hvdu]
