format: 1
id: 5p9t19ce0vmz
variant: advanced
to_move: blue
table: |
  . . .  .   .     .   .     .   . .
  . . .  .   .     .   .     .   . .
  . . .  Ghv Gvdu  .   Bhvdu .   . .
  . . .  .   .     Gvu .     .   . .
  . . .  Bhv Ghvdu Gvd Bdu   Bhu . .
  . . Bu .   Ghvu  .   Bvdu  .   . .
  . . .  Bvu Gd    .   .     .   . .
  . . .  .   Gv    .   .     .   . .
  . . .  .   .     .   .     .   . .
  . . .  .   .     .   .     .   . .
win_in: 2
unique: strict
solution: [d4=v, d6=du, h2=hvu]
difficulty: 2
themes: [borrowed-line, broken-three, counter-threat, helping-tile, kept-tile, right-tile]
game: [a1=hvdu, _a1=hv, b1=vd, _b2=u, b_1=vu, _a3=vu, a3=d, c2=vdu, a_2=vdu, c_2=hvdu, _a_2=hv, d1=hu, a2=hvu, c1=du, a4=v]
