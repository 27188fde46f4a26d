format: 1
id: 48nec4n8a0b6
variant: advanced
to_move: green
table: |
  . . .   .   .    .    .    .     .     . .
  . . .   .   .    .    .    .     .     . .
  . . .   .   Ghvd .    Gvu  .     .     . .
  . . .   .   .    Bvdu Gvdu .     .     . .
  . . .   Gu  Gdu  Gh   Bhvd .     .     . .
  . . Bdu .   .    Gvd  Bhd  Bv    .     . .
  . . .   Ghv .    .    .    Bhvdu Bhv   . .
  . . Bhu .   .    .    .    .     Ghvdu . .
  . . .   .   .    .    .    Bu    .     . .
  . . .   .   .    .    .    .     .     . .
  . . .   .   .    .    .    .     .     . .
win_in: 3
unique: line
solution: [i8-f3, h9-f7, d7-f2, c8-g1, f5=v]
difficulty: 5
themes: [gap, kept-tile, right-tile, sacrifice, split, stranding, turn]
game: [a1=u, _a2=du, a3=hv, _a4=hu, b1=du, c_1=vdu, c1=h, d2=hd, b_2=hvd, e2=v, d_2=vu, e3=hvdu, f4=hvdu, d1=hvd, c2=vd, f3=hv, d_1=vdu, e5=u]
