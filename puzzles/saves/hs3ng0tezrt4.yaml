format: 2
id: hs3ng0tezrt4
variant: advanced
to_move: blue
table: |
  . . .     .    .     .   .   .   . .
  . . .     .    .     .   .   .   . .
  . . Bhvdu Ghu  Bhvu  Gd  .   .   . .
  . . Ghvu  Gvdu Ghvdu .   .   .   . .
  . . Bhv   .    Bdu   Ghd .   .   . .
  . . .     .    .     Ghv Bhd Gv  . .
  . . .     .    .     .   .   Bv  . .
  . . .     .    .     .   .   Bvd . .
  . . .     .    .     .   .   .   . .
  . . .     .    .     .   .   .   . .
save_in: 2
solution: [c2=u]
difficulty: 3
themes: [block, right-block, right-tile, tempting-defence]
game: [a1=hvdu, a2=du, _a_1=hu, a_1=hvu, b_1=d, _b_1=hvdu, _b1=hvu, _b2=hv, b3=hv, c3=hd, d3=v, d4=v, b2=hd, d5=vd, _a1=vdu]
