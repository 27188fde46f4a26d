format: 1
id: zhk4nhjmatgp
variant: advanced
to_move: green
table: |
  . . .     .    .     .    .   . .
  . . .     .    .     .    .   . .
  . . .     .    .     .    Bhv . .
  . . .     .    .     Gvdu .   . .
  . . .     Bhd  Ghu   Bh   Gu  . .
  . . .     Bvdu Bhvdu .    Gh  . .
  . . Bd    Bhu  Bdu   .    .   . .
  . . Bhvd  Ghv  Gdu   .    .   . .
  . . .     Gvu  .     .    .   . .
  . . Ghvdu .    .     .    .   . .
  . . .     .    .     .    .   . .
  . . .     .    .     .    .   . .
win_in: 3
unique: line
solution: [b11=hvd, f5-f7, f4-a12, g3-f8, b11=hvu]
difficulty: 2
themes: [double-move, gap, last-tile, quiet-key, split, stranding, turn]
game: [a1=hvd, b1=hv, c_1=du, b2=vu, b_2=vdu, a3=hvdu, b_3=hd, c1=du, b_1=hu, c_3=hu, d_3=h, e_2=h, a_1=d, e_3=u, c_2=hvdu, d_4=vdu, e_5=hv]
