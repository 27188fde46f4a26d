format: 1
id: bpgmdzbdg2fw
variant: advanced
to_move: blue
table: |
  . . .   .     .    .     .    .  . .
  . . .   .     .    .     .    .  . .
  . . .   .     .    Ghvu  .    .  . .
  . . .   .     Bhu  Bhvdu Ghu  .  . .
  . . Bhv .     Ghdu Ghv   Bhdu .  . .
  . . .   Ghvdu Bhvu Gdu   Gu   .  . .
  . . .   .     Gvu  .     Bdu  .  . .
  . . .   .     .    Bu    .    .  . .
  . . Bvu Bv    .    .     .    Gv . .
  . . .   .     .    .     .    .  . .
  . . .   .     .    .     .    .  . .
win_in: 2
unique: strict
solution: [c9-d8, h9-h4, e4-d5]
difficulty: 2
themes: [comeback, counter-threat, double-threat, fork, gap, open-four, split]
game: [a1=hdu, a_1=hu, b2=du, c3=du, d4=vu, b4=u, a5=u, _a5=v, b1=hv, _b5=vu, b_2=hvu, c1=hdu, d5=v, b_1=hvdu, _a2=hvdu, _a4=hv, c_1=hu, a2=hvu, a5-c2, _a4-a3, d4-_a4, a3-_b1, _a4-a3]
