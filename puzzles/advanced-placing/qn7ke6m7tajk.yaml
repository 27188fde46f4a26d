format: 1
id: qn7ke6m7tajk
variant: advanced
to_move: green
table: |
  . . .  .     .     .    .   . .
  . . .  .     .     .    .   . .
  . . .  Ghvdu Gvu   Gvdu .   . .
  . . Gu Bvu   Ghvd  Bhvu Gh  . .
  . . .  Gdu   .     Bvdu Bhu . .
  . . .  .     Bhvdu Bdu  Ghv . .
  . . .  Bh    Bu    .    .   . .
  . . .  .     .     .    .   . .
  . . .  .     .     .    .   . .
win_in: 2
unique: strict
solution: [d8=hu, c9=hv, d5-h4]
difficulty: 2
themes: [borrowed-line, counter-threat, double-threat, last-tile, missing-stroke, open-four]
game: [a1=h, _a2=vdu, _b1=hvd, a2=hu, _c_1=hvdu, _a3=du, _d1=u, _b3=hvdu, _b_1=vu, _c1=vu, _a_1=vdu, _c4=h, _c2=du, _b4=u, a3=hv, _a1=hvu]
