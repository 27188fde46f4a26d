format: 1
id: t2yyt7rvvxcs
variant: advanced
to_move: green
table: |
  . . .    .   .   .     .     .    .   .  . .
  . . .    .   .   .     .     .    .   .  . .
  . . .    Gvu .   .     .     .    .   .  . .
  . . Bhvd Gv  .   Bdu   Ghv   .    .   .  . .
  . . .    Bhd Gd  .     Ghvdu .    .   .  . .
  . . .    .   Bvd Bhdu  .     .    Gdu .  . .
  . . .    .   Gvd .     Ghdu  Ghvd Bh  Bd . .
  . . .    .   .   Bhvdu .     .    Bhv .  . .
  . . .    .   .   .     .     .    .   .  . .
  . . .    .   .   .     .     .    .   .  . .
win_in: 3
unique: line
solution: [g4-f7, i7-k6, g5-d7, k6-i9, e7=hu]
difficulty: 2
themes: [block-and-attack, forcing, gap, right-tile, turn]
game: [a1=d, b2=hdu, c3=hdu, b_1=du, d3=hvd, e3=h, c_1=hv, e4=hv, c1=hvdu, f3=d, _a_1=v, _b_1=hvd, e2=du, a2=vd, _a_2=vu, _a1=hd, a3=vd, b4=hvdu]
