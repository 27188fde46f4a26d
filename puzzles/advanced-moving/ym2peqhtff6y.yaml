format: 1
id: ym2peqhtff6y
variant: advanced
to_move: blue
table: |
  . . .   .   .    .    .    .     . .
  . . .   .   .    .    .    .     . .
  . . .   .   Gdu  Gvdu .    .     . .
  . . Ghv .   Bh   Bdu  Bvdu .     . .
  . . .   Bvu Bhv  Ghu  .    Ghvdu . .
  . . .   Gvu Bhvu Bhu  Gu   Bhvdu . .
  . . .   .   Ghvu .    Bu   Gv    . .
  . . .   .   .    .    .    .     . .
  . . .   .   .    .    .    .     . .
win_in: 2
unique: strict
solution: [d5-d7, c4-c8, f4-h3]
difficulty: 2
themes: [counter-threat, double-threat, open-four, split, stranding]
game: [a1=h, b_1=vdu, c1=vdu, d2=hvdu, _a2=vu, c3=u, a3=hvu, a4=hvu, b1=du, b2=hu, c4=u, d4=v, a2=hv, a_1=du, b3=hu, _a3=vu, d3=hvdu, _b1=hv]
