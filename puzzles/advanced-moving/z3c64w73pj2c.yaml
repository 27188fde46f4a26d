format: 1
id: z3c64w73pj2c
variant: advanced
to_move: blue
table: |
  . . .    .    .     .     .   . .
  . . .    .    .     .     .   . .
  . . .    Ghu  Gdu   Bhv   .   . .
  . . .    Bh   Ghvdu Gv    .   . .
  . . Gvdu Ghvu Bhvu  Bhvdu .   . .
  . . Gu   Bvdu Ghv   Bhd   Bdu . .
  . . Bvd  Ghd  Bd    .     .   . .
  . . .    .    .     .     .   . .
  . . .    .    .     .     .   . .
win_in: 3
unique: line
solution: [f6-b8, c5-h6, c7-h7, b8-i8]
difficulty: 5
themes: [double-move, extra-move, quiet-key, split]
game: [a1=hvdu, _a_1=hvdu, _b_1=h, _a2=hv, _a3=d, _b_2=hu, b2=du, a_1=v, _a1=hvu, _b3=hd, _c3=vd, _a_2=du, _b2=vdu, _c2=u, a2=hd, _b1=hvu, a_2=hv, _c1=vdu]
