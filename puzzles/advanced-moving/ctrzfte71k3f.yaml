format: 1
id: ctrzfte71k3f
variant: advanced
to_move: green
table: |
  . . .     .   .     .    .    .   . .
  . . .     .   .     .    .    .   . .
  . . .     .   Bhv   .    .    .   . .
  . . .     .   Gv    .    .    .   . .
  . . .     .   Gvd   Bu   .    .   . .
  . . .     .   Bh    Gvdu .    .   . .
  . . .     .   .     Bvd  Bvdu .   . .
  . . Ghvd  .   Gdu   .    .    Gvu . .
  . . Ghvdu Ghv .     .    Bhvd Gu  . .
  . . .     Bdu Bhvdu Bvu  .    .   . .
  . . .     .   .     .    .    .   . .
  . . .     .   .     .    .    .   . .
win_in: 3
unique: line
solution: [c9-i9, g7-b9, c8-g7, b9-e9, h8=hd]
difficulty: 5
themes: [decoy, double-move, forcing, gap, kept-tile, pinned-tile, right-tile, sacrifice, split, stranding, turn]
game: [a1=vdu, b2=vdu, c3=vu, b4=hvd, _a_1=vd, a5=vu, _a_2=v, _a5=hvdu, _b4=hv, _b5=du, c4=u, _a_3=hv, _c4=hvdu, _a1=h, _a3=du, a_1=u, _c3=hvd, a2=vd]
