format: 2
id: tk666hvey1rz
variant: advanced
to_move: blue
table: |
  . . .   .     .     .   .    .    . .
  . . .   .     .     .   .    .    . .
  . . Ghv Bhu   Ghu   .   .    Ghvu . .
  . . Gdu Ghvdu Bhv   Ghd Gv   .    . .
  . . .   Bv    Bhvdu Gd  Bhvd .    . .
  . . .   .     Bd    Bhd .    .    . .
  . . .   .     .     .   .    .    . .
  . . .   .     .     .   .    .    . .
save_in: 2
solution: [h4=du]
difficulty: 4
themes: [prevention, right-tile, tempting-defence]
game: [a1=hvdu, a2=v, _a1=du, b3=d, c2=d, c3=hd, c1=hd, b1=hv, d1=v, b2=hvdu, e_1=hvu, a_1=hu, _a_1=hv, d2=hvd, b_1=hu]
