format: 1
id: 2q65r1j9bxst
variant: advanced
to_move: green
table: |
  . . .   .   .     .     .    .   . .
  . . .   .   .     .     .    .   . .
  . . .   Gvd .     .     .    .   . .
  . . .   .   Bhvdu Ghv   .    .   . .
  . . .   Gv  Bh    Ghdu  Bdu  .   . .
  . . .   Bd  Gu    .     Ghvu .   . .
  . . .   Gdu Bhvd  .     .    .   . .
  . . Bhv .   Bvd   .     .    Gvu . .
  . . Bhd .   .     Ghvdu Bvdu .   . .
  . . .   .   .     .     .    .   . .
  . . .   .   .     .     .    .   . .
win_in: 2
unique: strict
solution: [d7-h7, c8-f8, g6=hvd]
difficulty: 3
themes: [gap, kept-tile, right-tile, sacrifice, split, stranding, turn]
game: [a1=u, a2=hvd, b_1=hdu, a3=vd, b4=hvdu, c4=vdu, d3=vu, c_1=du, c1=hvu, a_2=hvdu, _a2=du, _a1=d, b_2=hv, _b3=hv, _a_1=v, _b4=hd, _a_3=vd, a_1=h]
