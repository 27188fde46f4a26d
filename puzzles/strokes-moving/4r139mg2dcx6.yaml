format: 1
id: 4r139mg2dcx6
variant: advanced
to_move: blue
table: |
  . . .     .     .  .   .    .   . .
  . . .     .     .  .   .    .   . .
  . . Bd    .     .  .   Ghdu Bhu . .
  . . Ghv   Bhvu  Gh Gvu .    .   . .
  . . Bhvdu .     .  Bhv Gu   .   . .
  . . Bvdu  .     Bh Bhd .    .   . .
  . . Gvd   Ghvdu .  .   Ghvu .   . .
  . . Bdu   .     .  .   .    .   . .
  . . .     Gdu   .  .   .    .   . .
  . . .     .     .  .   .    .   . .
  . . .     .     .  .   .    .   . .
win_in: 3
unique: strict
solution: [c8-b5, d9-c8, f6-e8, g7-f9, c5-a4]
difficulty: 4
themes: [counter-threat, double-threat, forcing, four-three, open-four, split, stranding]
game: [a1=hvu, b1=h, _a2=hvdu, c1=vu, c2=hv, d2=u, c3=hd, d4=hvu, b3=h, a4=hvdu, _a5=du, a6=du, _a_1=d, d_1=hdu, e_1=hu, _a1=hv, _a3=vdu, _a4=vd]
