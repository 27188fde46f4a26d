format: 1
id: 780wc7v0me76
variant: advanced
to_move: green
table: |
  . . .  .  .     .    .     .   .    . .
  . . .  .  .     .    .     .   .    . .
  . . Bv Gh .     .    .     Gdu .    . .
  . . .  .  Bhvd  Gd   Bhv   .   .    . .
  . . .  .  Ghvd  Bdu  Gvd   Bvd Ghv  . .
  . . .  .  .     Bhdu Bhvdu .   .    . .
  . . .  .  Ghvdu .    .     Ghd .    . .
  . . .  .  .     .    .     Bu  Bvu  . .
  . . .  .  .     .    .     .   Gvdu . .
  . . .  .  .     .    .     .   .    . .
  . . .  .  .     .    .     .   .    . .
win_in: 3
unique: line
solution: [h7-e6, h8-e3, i9-e8, i8-h6, e6=vu]
difficulty: 5
themes: [block-and-attack, gap, right-tile, split, stranding, turn]
game: [a1=hvd, b2=hdu, a3=hvdu, c2=hvdu, d3=hd, d1=vd, e1=hv, c_1=hv, d_2=du, a_1=hvd, b_1=d, e4=vu, _a_2=h, _b_2=v, c1=vd, d4=u, e5=vdu, b1=du]
