format: 1
id: 4e0z3pc8h3ad
variant: advanced
to_move: blue
table: |
  . . .   . .    .     .   .    .  . .
  . . .   . .    .     .   .    .  . .
  . . .   . .    .     Gdu .    .  . .
  . . .   . Ghvu Bhvu  .   .    .  . .
  . . .   . Bhu  Bdu   .   .    .  . .
  . . .   . Ghd  Bhvdu .   .    Bu . .
  . . .   . .    Ghvdu Ghv Gd   .  . .
  . . .   . Bhv  Gvdu  .   Bvdu .  . .
  . . .   . .    .     .   Gvd  .  . .
  . . Bvu . .    .     .   .    .  . .
  . . .   . Gv   Bv    .   .    .  . .
  . . .   . .    .     .   .    .  . .
  . . .   . .    .     .   .    .  . .
win_in: 3
unique: line
solution: [f11-d9, e11-d6, d9-f9, c10-f10]
difficulty: 5
themes: [comeback, double-move, extra-move, kept-tile, quiet-key, right-tile, split]
game: [a1=hu, b_1=vd, b_2=vdu, a_3=hv, _a2=v, _b2=v, _a_4=hvdu, _c1=hd, _a_5=du, _b_6=hvu, _a_6=hvu, a_7=du, _d1=vu, _a_3=hvdu, _b_2=hv, b_3=d, c_4=u, _a_2=vdu, a1-_b_5, _c1-_b_4]
