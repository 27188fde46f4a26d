format: 1
id: ptvcfwbkk9f9
variant: advanced
to_move: green
table: |
  . . .    .   .     .    .    .     . .
  . . .    .   .     .    .    .     . .
  . . .    .   Bdu   .    Bd   .     . .
  . . .    .   Ghv   Bv   .    .     . .
  . . Bhv  .   Ghvdu .    .    .     . .
  . . Gvu  Gdu .     Bhu  Bvdu Gd    . .
  . . Bhvu .   .     Gvdu Ghvd .     . .
  . . .    .   .     Bhd  Gvd  Gh    . .
  . . .    .   .     .    .    Bhvdu . .
  . . .    .   .     .    .    .     . .
  . . .    .   .     .    .    .     . .
win_in: 3
unique: line
solution: [d6-i10, c5-e6, c6-j11, c7-f5, j11=hd]
difficulty: 3
themes: [sacrifice, split, stranding, turn]
game: [a1=du, _a_1=hv, b_1=hvdu, c1=hu, d2=hvd, c_2=v, e1=d, b_3=du, d3=vd, e4=hvdu, _a1=vu, _a2=hvu, b_2=hv, d_3=d, e3=h, d1=vdu, c2=vdu, c3=hd]
