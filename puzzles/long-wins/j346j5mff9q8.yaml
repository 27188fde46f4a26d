format: 1
id: j346j5mff9q8
variant: advanced
to_move: green
table: |
  . . .    .   .     .    .     .    . .
  . . .    .   .     .    .     .    . .
  . . .    .   Ghv   .    .     .    . .
  . . .    Bhd Bhv   Gh   Bdu   .    . .
  . . Bvdu .   .     .    Bhvd  Gvd  . .
  . . .    Gdu .     Ghvd Ghvdu .    . .
  . . .    Gd  .     Gvu  .     .    . .
  . . .    Bh  Bhvdu .    .     Gvdu . .
  . . .    Bd  Bhu   .    .     .    . .
  . . .    .   .     .    .     .    . .
  . . .    .   .     .    .     .    . .
win_in: 4
unique: line
solution: [h8-i4, e8-c10, d6-j3, e9-c4, d7-b4, d8-f5, h5=hu]
difficulty: 5
themes: [block-and-attack, comeback, counter-threat, gap, split, stranding, tempo, turn]
game: [a1=vu, _a2=hvdu, b_1=hvdu, _b3=d, c_2=vd, b_2=hvd, _b1=d, _b2=h, _b_1=du, _c_2=vdu, b1=h, b_3=du, c2=vdu, _b_3=hd, _a_4=hv, _a3=hu, a_1=hvd, _a_3=hv, b1-a_3]
