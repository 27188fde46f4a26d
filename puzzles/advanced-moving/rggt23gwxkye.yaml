format: 1
id: rggt23gwxkye
variant: advanced
to_move: green
table: |
  . . .    .    .    .     .     .   .  . .
  . . .    .    .    .     .     .   .  . .
  . . Bvu  Bhu  Bhvu .     .     .   .  . .
  . . Gv   Ghu  Ghdu .     Bu    .   .  . .
  . . .    Bvdu Bhv  Ghvdu .     .   Gu . .
  . . Ghvu .    Ghd  Bh    Gdu   Bdu .  . .
  . . .    .    .    .     Bhvdu Ghv .  . .
  . . .    .    .    .     .     .   .  . .
  . . .    .    .    .     .     .   .  . .
win_in: 2
unique: strict
solution: [f5-c5, g4-c7, h7-c2]
difficulty: 2
themes: [broken-three, counter-threat, double-threat, open-four, split, stranding]
game: [a1=hd, _a_1=vdu, _b1=hvu, b1=h, _b_2=v, _a_3=hu, c1=du, a_3=hvu, d2=hv, a_1=hv, b_1=hvdu, d1=du, e_1=u, _b_3=vu, _a_2=hu, c2=hvdu, a_2=hdu, c_2=u]
