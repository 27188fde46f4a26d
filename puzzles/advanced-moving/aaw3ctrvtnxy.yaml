format: 1
id: aaw3ctrvtnxy
variant: advanced
to_move: blue
table: |
  . . .  .     .   .    .   .     .   . .
  . . .  .     .   .    .   .     .   . .
  . . .  .     .   Ghdu Ghv .     Ghu . .
  . . .  .     .   .    Gd  Ghvu  .   . .
  . . .  .     Bhv Bhvu Gv  Bhvdu .   . .
  . . Bh Ghvdu .   Bhd  Gvu Bvd   .   . .
  . . .  Bu    Bdu Bhdu .   .     .   . .
  . . .  .     .   .    Gdu .     .   . .
  . . .  .     .   .    .   .     .   . .
  . . .  .     .   .    .   .     .   . .
win_in: 2
unique: strict
solution: [f7-h3, g8-e3, c6-j3]
difficulty: 2
themes: [block-and-attack, borrowed-line, broken-three, counter-threat, double-threat, open-four, sacrifice, split, stranding]
game: [a1=hd, b_1=v, _a_1=hv, b_2=d, c1=vd, _b1=hvdu, _c1=h, b1=vu, a2=hdu, b3=du, _b2=u, b_3=hv, c_1=hvdu, a_3=hdu, a_1=hvu, c_2=hvu, _a2=du, d_3=hu]
