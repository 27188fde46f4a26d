format: 1
id: 9v02t0epdpqv
variant: advanced
to_move: blue
table: |
  . . .    .    .    .     . .
  . . .    .    .    .     . .
  . . Ghv  Gvdu .    .     . .
  . . Bhvd .    Bvdu Gdu   . .
  . . Bv   Bvd  Gv   Bvu   . .
  . . Ghd  .    Gvd  Ghvdu . .
  . . .    .    Bdu  Bu    . .
  . . .    .    .    .     . .
  . . .    .    .    .     . .
win_in: 3
unique: line
solution: [g8=hvdu, b3=d, a2=hv, b4=hvu, f7=d]
difficulty: 4
themes: [block-and-attack, counter-threat, gap, helping-tile, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=vd, b1=v, _a1=v, c2=hvdu, b_1=vdu, a_2=vdu, _a_1=hvd, _a2=hd, b3=du, _a_2=hv, c3=u, b2=vd, c1=vu, c_1=du]
