format: 1
id: 5446e484n33v
variant: advanced
to_move: green
table: |
  . . .     .     .    .   . .
  . . .     .     .    .   . .
  . . .     .     Gd   Bhu . .
  . . Bvdu  Bhvdu Gvu  Bdu . .
  . . .     Ghu   Bhvd .   . .
  . . .     Ghvu  .    .   . .
  . . Ghvdu Gdu   Ghv  .   . .
  . . Bhv   .     Bhd  .   . .
  . . .     .     .    .   . .
  . . .     .     .    .   . .
win_in: 4
unique: line
solution: [c5=h, f5=v, b5=hdu, a5=u, d6-g2, c8-c6, c7-h1]
difficulty: 5
themes: [counter-threat, double-threat, kept-tile, last-tile, open-four, open-three, right-tile, split, stranding, zugzwang]
game: [a1=hu, b1=hvd, a2=hvu, a_1=hvdu, b3=hv, b4=hd, a3=du, _a4=hv, b_2=d, c_2=hu, _a3=hvdu, c_1=du, b_1=vu, _a_1=vdu]
