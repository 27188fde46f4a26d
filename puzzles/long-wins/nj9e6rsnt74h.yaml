format: 1
id: nj9e6rsnt74h
variant: advanced
to_move: green
table: |
  . . .  .    .     .   .    .     .   . .
  . . .  .    .     .   .    .     .   . .
  . . .  .    .     Ghu .    .     .   . .
  . . .  .    .     .   .    .     Gdu . .
  . . .  Bvdu .     .   .    Gd    .   . .
  . . .  .    Ghvdu Bd  Ghv  Bhv   .   . .
  . . .  .    .     .   Bvd  Gvdu  .   . .
  . . .  Bh   .     Gvu Ghvu Bhvdu Bdu . .
  . . Gh .    Bhvu  Bhd .    .     .   . .
  . . .  .    .     .   .    .     .   . .
  . . .  .    .     .   .    .     .   . .
win_in: 4
unique: line
solution: [f3-e8, d8-e5, c9-d8, h8-j7, e6-c8, g7-b8, f8=hd]
difficulty: 5
themes: [comeback, decoy, forcing, gap, split, turn]
game: [a1=hvu, _a2=vdu, a3=hvdu, b3=d, b_1=hu, c4=vd, b5=vu, a6=hvu, c3=hv, _a5=h, _b6=h, b6=hd, d2=d, d5=hvdu, e1=du, e5=du, d4=vdu, d3=hv, a1-c5]
