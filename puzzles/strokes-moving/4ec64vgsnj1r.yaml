format: 1
id: 4ec64vgsnj1r
variant: advanced
to_move: blue
table: |
  . . .    .     .    .     .   .  . .
  . . .    .     .    .     .   .  . .
  . . .    .     .    .     Gvd .  . .
  . . .    Ghvd  Ghd  Bh    .   .  . .
  . . .    .     .    Bvd   .   Gh . .
  . . .    Ghvdu Bhv  Ghv   Gdu .  . .
  . . Bvdu Bvu   Bhvd Gd    .   .  . .
  . . .    Bdu   Gvdu Bhvdu Bd  .  . .
  . . .    .     .    .     .   .  . .
  . . .    .     .    .     .   .  . .
win_in: 3
unique: line
solution: [f4-e9, g3-c6, f5-e10, d4-f9, e9=v]
difficulty: 5
themes: [gap, quiet-key, right-tile, sacrifice, split, stranding, turn]
game: [a1=vd, a2=hv, _a3=hvd, _a_1=hd, a4=hvdu, _b_1=hvd, a_1=h, a3=d, _b4=du, _a4=vdu, _b3=vu, b2=du, _a2=hv, c1=h, b4=d, b_2=vd, _c3=vdu, _b2=hvdu]
