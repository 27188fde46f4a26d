format: 1
id: rneyt2jh50ab
variant: advanced
to_move: blue
table: |
  . . .  .    .    .     .   .     .  . .
  . . .  .    .    .     .   .     .  . .
  . . .  Gvdu Gdu  Bhu   .   .     .  . .
  . . .  Bvdu Ghvd Bhvdu .   Ghvdu .  . .
  . . Gh Bv   .    Bhvd  Ghu Ghv   Bd . .
  . . .  .    .    Gu    Bvu .     .  . .
  . . .  .    Bhv  .     .   .     .  . .
  . . .  .    Gvu  .     .   .     .  . .
  . . .  .    .    .     .   .     .  . .
  . . .  .    .    .     .   .     .  . .
win_in: 3
unique: line
solution: [h7=du, e4-i3, e7-e5, e8-e4, d5=h]
difficulty: 4
themes: [double-move, forcing, gap, last-tile, split, stranding, turn]
game: [a1=hv, b1=d, _a1=hu, _b_1=hvdu, _c_2=du, _d_1=vdu, _e1=h, _b1=hvd, _d_2=vdu, _a2=vu, _b2=u, _c3=hv, _c4=vu, _d1=v, _c_1=hvd, _b_2=hu, a_1=hvdu]
