format: 1
id: tar24fyfrn9y
variant: advanced
to_move: blue
table: |
  . . .    .    .    .     .     . .
  . . .    .    .    .     .     . .
  . . Gu   .    Bhvd .     Ghvdu . .
  . . Ghu  .    .    Bhvdu .     . .
  . . .    Ghvd .    .     Gv    . .
  . . .    .    Bdu  Bu    .     . .
  . . Gvdu .    Bh   Bvdu  Bvd   . .
  . . .    Gvu  .    .     .     . .
  . . .    .    .    .     .     . .
  . . .    .    .    .     .     . .
win_in: 3
unique: line
solution: [d7=hv, g6=du, e5=vu, d6=hv, g7-d9]
difficulty: 4
themes: [borrowed-line, counter-threat, helping-tile, kept-tile, last-tile, right-tile, zugzwang]
game: [a1=du, _a_1=hvd, a2=h, _b_2=hu, b1=u, c_1=v, b_2=hvdu, _a3=vu, a_3=hvd, _b2=vdu, c2=vd, _b_3=u, b2=vdu, c_3=hvdu]
